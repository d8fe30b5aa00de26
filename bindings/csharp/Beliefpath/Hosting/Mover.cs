#nullable enable
using System;
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>Who moves a <see cref="Mover"/>'s body.</summary>
    public enum Movement
    {
        /// <summary>It glides along its path at its speed.</summary>
        Glide,
        /// <summary>The game moves it, as by physics, towards its <see cref="Mover.SteeringTarget"/>.</summary>
        Manual,
        /// <summary>The library steps it from tile to tile, as a solid unit of a crowd.</summary>
        Crowd,
    }

    /// <summary>An agent on a <see cref="Stage"/>, in the engine's positions and units.</summary>
    public sealed class Mover : IDisposable
    {
        readonly Stage stage;
        readonly Movement movement;
        readonly int size;
        Vector3 position;
        readonly bool solid;
        float pace = -1;
        Vector2 gaze;
        (Tile Goal, AgentId Other)? aim;

        /// <summary>Adds an agent whose centre is at <paramref name="position"/>. It fills in where and how <paramref name="def"/> moves, and <paramref name="size"/> is that of its class. A solid one whose tile is taken gets the nearest free one.</summary>
        public Mover(Stage stage, AgentDef def, Vector3 position, Movement movement = Movement.Glide, int size = 1)
        {
            (this.stage, this.movement, this.size) = (stage, movement, size);
            def.At = TileFor(position);
            def.Drive = movement == Movement.Crowd ? Drive.Stepped : Drive.Host;
            def.Speed = 1;
            (solid, def.Solid) = (def.Solid || movement == Movement.Crowd, false);
            Id = World.AddAgent(def);
            if (solid)
                TakeRoom();
            stage.Movers[Id] = this;
            Report(position);
        }

        /// <summary>Raised from <see cref="Stage.Update"/> for each event about this agent.</summary>
        public event Action<WorldEvent>? Happened;

        /// <summary>Its handle in the stage's world.</summary>
        public AgentId Id { get; }

        /// <summary>Whether the stopping distance of its next orders ignores walls and shut doors.</summary>
        public bool ThroughWalls { get; set; }

        /// <summary>How it is now.</summary>
        public AgentInfo Info => World.Agent(Id);

        /// <summary>Where it should head now: the next corner of its path, or else where it is.</summary>
        public Vector3 SteeringTarget => World.NextWaypoint(Id) is Vector2 next ? stage.Space.ToEngine(next, position) : position;

        /// <summary>Whether it has a path to walk.</summary>
        public bool HasPath => !Info.WaitingAt.IsNull || World.NextWaypoint(Id) != null;

        /// <summary>Whether it has an order, and waits for its plan.</summary>
        public bool PathPending => Info.Status == Status.Moving && !HasPath;

        /// <summary>What the rest of its path costs, in the engine's units: on plain floor, its length. Infinity while it waits for its plan.</summary>
        public float RemainingDistance => PathPending ? float.PositiveInfinity : (float)Info.Remaining * stage.Space.CellSize;

        /// <summary>How it moved in the last frame, in the engine's units a second.</summary>
        public Vector3 Velocity { get; private set; }

        World World => stage.World;

        /// <summary>Sends it to a position, which can be repeated in every frame. Returns false, and changes nothing, if that is off the map.</summary>
        public bool SetDestination(Vector3 destination, float stoppingDistance = 0, bool partial = true)
        {
            Vector2 point = stage.Space.ToMap(destination);
            Tile under = GridSpace.TileOf(point), goal = size == 1 ? under : World.GoalAt(Id, point);
            if (!stage.Bounds.Contains(goal))
                return false;
            AimAt(goal, default);
            Order order = Order.GoTo(goal, InTiles(stoppingDistance), partial).ThroughWalls(ThroughWalls);
            if (!World.HasArrived(Id, order))
                World.Order(Id, order);
            return true;
        }

        /// <summary>Sends it to where it last saw <paramref name="quarry"/>, and again whenever it sees it elsewhere. If their bodies <paramref name="collide"/>, the next tile is near enough.</summary>
        public void Chase(Mover quarry, float stoppingDistance = 0, bool collide = false) =>
            Give(Order.Chase(quarry.Id, Math.Max(InTiles(stoppingDistance), collide ? 1 : 0)), quarry);

        /// <summary>Sends it away, until <paramref name="hunter"/> would have to walk <paramref name="safeDistance"/> to reach it.</summary>
        public void Flee(Mover hunter, float safeDistance) => Give(Order.Flee(hunter.Id, InTiles(safeDistance)), hunter);

        /// <summary>Puts it at a position at once, or a solid one on the nearest free tile. Returns false, and changes nothing, if that is off the map.</summary>
        public bool Warp(Vector3 destination)
        {
            Tile tile = TileFor(destination);
            if (!stage.Bounds.Contains(tile))
                return false;
            World.Warp(Id, solid ? World.FreeTileNear(Id, tile) : tile);
            Report(destination);
            return true;
        }

        /// <summary>Turns its cone of sight, and keeps it so until it is sent somewhere else. A direction of zero, or straight out of the grid's plane, lets it turn with its steps again.</summary>
        public void Face(Vector3 direction)
        {
            gaze = stage.Space.ToMapDirection(direction);
            if (gaze.LengthSquared() > 1e-12f)
                stage.Staring.Add(this);
            else
                stage.Staring.Remove(this);
            KeepFacing();
        }

        /// <summary>One frame: takes where its body is, and returns where the body should be.</summary>
        /// <param name="body">The body's position, which the game may have changed.</param>
        /// <param name="speed">In the engine's units a second. 0 holds it still.</param>
        /// <param name="seconds">The length of the frame.</param>
        public Vector3 Update(Vector3 body, float speed, float seconds)
        {
            float tilesPerSecond = Math.Max(speed, 0) / stage.Space.CellSize;
            Vector3 before = position;
            if (movement == Movement.Crowd)
                position = stage.Space.ToEngine(BetweenTicks(tilesPerSecond), body);
            else if (body != position)
                Report(body);
            if (movement == Movement.Glide && tilesPerSecond * seconds > 0 && Info.Status == Status.Moving)
                position = stage.Space.ToEngine(World.Advance(Id, tilesPerSecond * seconds), body);
            KeepFacing();
            Velocity = seconds > 0 ? (position - before) / seconds : default;
            return position;
        }

        /// <summary>Removes the agent. It does nothing the second time, or after the world is gone.</summary>
        public void Dispose()
        {
            stage.Staring.Remove(this);
            if (stage.Movers.Remove(Id) && !World.IsDisposed)
                World.RemoveAgent(Id);
        }

        internal void Hear(WorldEvent happened) => Happened?.Invoke(happened);

        internal void KeepFacing()
        {
            if (stage.Staring.Contains(this))
                World.SetFacing(Id, gaze);
        }

        // The engine places a large character by its centre, and the library by its top left tile.
        Tile TileFor(Vector3 center) => GridSpace.TileOf(stage.Space.ToMap(center) - new Vector2((size - 1) / 2f));

        void Give(Order order, Mover other)
        {
            World.Order(Id, order.ThroughWalls(ThroughWalls));
            AimAt(default, other.Id);
        }

        void AimAt(Tile goal, AgentId other)
        {
            if (aim != (goal, other))
                stage.Staring.Remove(this);
            aim = (goal, other);
        }

        void TakeRoom()
        {
            try
            {
                AgentDef def = World.AgentDef(Id);
                (def.At, def.Solid) = (World.FreeTileNear(Id, def.At), true);
                World.SetAgent(Id, def);
            }
            catch (BeliefpathException)
            {
                World.RemoveAgent(Id);
                throw;
            }
        }

        int InTiles(float distance) => (int)Math.Clamp(distance / stage.Space.CellSize + 1e-3f, 0, 1 << 20);

        // A body that physics has pushed off the map keeps its last place on it.
        void Report(Vector3 body)
        {
            position = body;
            Vector2 point = stage.Space.ToMap(body);
            if (movement != Movement.Crowd && stage.Bounds.Contains(GridSpace.TileOf(point)))
                World.SetPosition(Id, point);
        }

        Vector2 BetweenTicks(float tilesPerSecond)
        {
            float wanted = Math.Clamp(tilesPerSecond / stage.TicksPerSecond, 0, 1);
            if (wanted != pace)
            {
                AgentDef def = World.AgentDef(Id);
                def.Pace = pace = wanted;
                World.SetAgent(Id, def);
            }
            // While a handler runs, or after one has thrown, further ticks may be due.
            return World.InterpolatedPosition(Id, Math.Min(stage.Phase, 1));
        }
    }
}
