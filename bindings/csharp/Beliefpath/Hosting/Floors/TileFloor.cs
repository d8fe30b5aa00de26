#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath.Hosting
{
    /// <summary>Tiles, on any plane of the engine's space.</summary>
    sealed unsafe class TileFloor : Floor
    {
        readonly World world;
        readonly GridSpace space;
        readonly TileBounds bounds;
        readonly Results<uint> keys = new(8);
        readonly Results<Tile> tiles = new();
        readonly Results<LikelyPlace> likely = new();
        readonly Route route = new();
        readonly Plan plan = new();
        readonly BodyPlan points = new();

        public TileFloor(World world, GridSpace space) : base(space.CellSize, Vector3.Normalize(Vector3.Cross(space.Right, space.Down))) =>
            (this.world, this.space, bounds) = (world, space, world.Bounds);

        public static int InTiles(float distance, float cellSize) => (int)Math.Clamp(distance / cellSize + 1e-3f, 0, 1 << 20);

        public override Vector2 ToWorld(Vector3 offset) => space.ToMapDirection(offset);

        public override Vector3 ToEngine(Vector2 offset) => space.Right * offset.X + space.Down * offset.Y;

        public override Vector3? Nearest(Vector3 position) => bounds.Contains(space.TileAt(position)) ? position : null;

        public override void PollEvents(Results<WorldEvent> into) => world.PollEvents(into);

        public override Vector3 PlaceOf(in WorldEvent happened, int index, Vector3 level) => space.ToEngine(GridSpace.MiddleOf(happened.Place), level);

        public override (GateShape, GateState) Gate(GateId gate) => world.Gate(gate) is var info ? (info.Shape, info.State) : default;

        public override bool IsLocked(GateId gate) => world.Gate(gate).Locked;

        public override AgentId AddBody(AgentDef def, Vector3 feet)
        {
            def.Position = space.ToMap(feet);
            return world.AddAgent(def);
        }

        public override void Tune(AgentId agent, in Tuning tuning, Vector3? feet = null)
        {
            bp_agent_def def;
            uint count;
            int code;
            do
            {
                fixed (uint* held = keys.Items)
                    code = bp_agent_get_def(world.Handle, agent.Bits, &def, (uint)sizeof(bp_agent_def), held, keys.Capacity, &count);
            }
            while (world.Refill(keys, code, count));
            tuning.CopyTo(ref def);
            def.position = feet is Vector3 place ? space.ToMap(place).Raw() : def.position;
            fixed (uint* held = keys.Span)
            {
                def.keys = held;
                def.key_count = count;
                world.Check(bp_agent_set(world.Handle, agent.Bits, &def));
            }
        }

        public override AgentState Read(AgentId agent) => world.Agent(agent) is var info ? new(info.Status, info.Beliefs, info.WaitingAt, info.Facing) : default;

        public override ProfileId ProfileOf(AgentId agent) => world.AgentDef(agent).Profile;

        public override int PatienceOf(AgentId agent) => world.AgentDef(agent).Patience.GetValueOrDefault();

        public override Vector3 Position(AgentId agent, float phase, Vector3 level) => space.ToEngine(world.InterpolatedPosition(agent, phase), level);

        public override Vector3? Waypoint(AgentId agent, Vector3 level) => world.NextWaypoint(agent) is Vector2 next ? space.ToEngine(next, level) : null;

        public override void Report(AgentId agent, Vector3 feet)
        {
            Vector2 point = space.ToMap(feet);
            if (bounds.Contains(GridSpace.TileOf(point)))
                world.SetPosition(agent, point);
        }

        public override Vector3 Slide(Vector3 from, Vector3 to, ClassId kind, float radius)
        {
            Vector2 at = space.ToMap(from), way = space.ToMapDirection(to - from);
            int steps = (int)Math.Clamp(MathF.Ceiling(4 * way.Length()), 1, 4096);
            for (int step = 0; step < steps; step++)
            {
                at.X += Allowed(at, new(Math.Sign(way.X), 0), Math.Abs(way.X) / steps, radius) * Math.Sign(way.X);
                at.Y += Allowed(at, new(0, Math.Sign(way.Y)), Math.Abs(way.Y) / steps, radius) * Math.Sign(way.Y);
            }
            return space.ToEngine(at, to);
        }

        public override float PriceUnder(AgentId agent, ClassId kind, Classes classes)
        {
            Ground ground = world.Tile(world.Agent(agent).At).Ground;
            return ground.Price * (kind.IsNull ? 1 : classes.Factor(kind, ground.Kind));
        }

        public override bool GoTo(AgentId agent, Vector3 goal, float within, bool partial, bool throughWalls)
        {
            Vector2 point = space.ToMap(goal);
            bool isOnMap = bounds.Contains(GridSpace.TileOf(point));
            if (isOnMap)
                world.Order(agent, Order.GoTo(GridSpace.TileOf(point), InTiles(within, Unit), partial).Position(point).ThroughWalls(throughWalls));
            return isOnMap;
        }

        public override void Chase(AgentId agent, AgentId quarry, float within, bool throughWalls, int search, float quarryPace)
        {
            Order order = Order.Chase(quarry, InTiles(within, Unit)).ThroughWalls(throughWalls).Search(search);
            world.Order(agent, quarryPace > 0 ? order.QuarryPace(quarryPace) : order);
        }

        public override bool Patrol(AgentId agent, bool isBody, ReadOnlySpan<Vector3> stops, float within, bool throughWalls, int pause, bool toAndFro)
        {
            var goals = new Tile[stops.Length];
            for (int index = 0; index < goals.Length; index++)
            {
                if (Nearest(stops[index]) == null)
                    return false;
                goals[index] = isBody ? space.TileAt(stops[index]) : world.GoalAt(agent, space.ToMap(stops[index]));
            }
            world.Order(agent, Order.Patrol(goals, InTiles(within, Unit)).ThroughWalls(throughWalls).Pause(pause).ToAndFro(toAndFro));
            return true;
        }

        public override int Noise(Vector3 position, float reach, AgentId by) => Nearest(position) == null ? 0 : world.Noise(space.TileAt(position), reach, by);

        public override void AddLikelyPlaces(BeliefsId beliefs, AgentId quarry, Vector3 level, List<(Vector3, float)> places)
        {
            foreach (LikelyPlace each in world.LikelyPlaces(beliefs, quarry, likely))
                places.Add((space.ToEngine(GridSpace.MiddleOf(each.At), level), each.Likelihood));
        }

        public override void Flee(AgentId agent, AgentId hunter, float distance, bool throughWalls) =>
            world.Order(agent, Order.Flee(hunter, InTiles(distance, Unit)).ThroughWalls(throughWalls));

        public override void Explore(AgentId agent) => world.Order(agent, Order.Explore());

        public override float Reach(float within) => Math.Min(InTiles(within, Unit) * Unit, within);

        public override float Remaining(AgentId agent, Vector3 feet) => (float)world.Agent(agent).Remaining * Unit;

        public override PlanStatus Outlook(AgentId agent) => world.RemainingRoute(agent, route).Status;

        public override (GateId, Vector3, Vector3)? NextLink(AgentId agent, Vector3 level, GateId except)
        {
            foreach (Crossing each in world.RemainingRoute(agent, route))
            {
                if (each.Gate != except && world.Gate(each.Gate).Shape == GateShape.Link)
                    return (each.Gate, space.ToEngine(GridSpace.MiddleOf(each.From), level), space.ToEngine(GridSpace.MiddleOf(each.To), level));
            }
            return null;
        }

        public override void AddRest(AgentId agent, bool isBody, Vector3 level, Vector3 goal, List<Vector3> corners)
        {
            // The library lists a body's remaining tiles, but only a plan has its corners.
            if (world.RemainingPath(agent, tiles).Count > 0 && isBody && space.TileAt(goal) != tiles[^1])
                goal = space.CenterOf(tiles[^1]);
            if (!isBody)
                Add(tiles, level, corners);
            else if (world.NextWaypoint(agent) != null)
                AddPreview(agent, isBody, level, goal, corners);
        }

        public override PlanStatus AddPreview(AgentId agent, bool isBody, Vector3 level, Vector3 goal, List<Vector3> corners)
        {
            Vector2 point = space.ToMap(goal);
            if (!bounds.Contains(GridSpace.TileOf(point)))
                return PlanStatus.Unreachable;
            if (!isBody)
            {
                world.Plan(new Query { Agent = agent, To = world.GoalAt(agent, point), Partial = true, Form = PathForm.Corners }, plan);
                Add(plan, level, corners, skipped: 1);
                return plan.Status;
            }
            world.PlanPoints(new Query { Agent = agent, ToPosition = point, Partial = true }, points);
            for (int index = 1; index < points.Count; index++)
                corners.Add(space.ToEngine(points[index], level));
            return points.Status;
        }

        public override bool Sees(AgentId agent, Vector3 position) => space.TileAt(position) is var tile && bounds.Contains(tile) && world.Sees(agent, tile);

        public override string Explain(AgentId agent, string who, Func<Topic, string?> nameOf) => world.Explain(agent, who, nameOf).Sentence;

        void Add(Results<Tile> path, Vector3 level, List<Vector3> corners, int skipped = 0)
        {
            for (int index = skipped; index < path.Count; index++)
                corners.Add(space.ToEngine(GridSpace.MiddleOf(path[index]), level));
        }

        // How far a disc gets along an axis, before its rim meets a tile that cannot be stepped onto.
        float Allowed(Vector2 at, Vector2 axis, float length, float radius)
        {
            Tile tile = GridSpace.TileOf(at);
            float side = Vector2.Dot(GridSpace.MiddleOf(tile) - at, axis) + 0.5f;
            for (; length > 0 && side < length + radius; side++)
            {
                Tile next = (tile.X + (int)axis.X, tile.Y + (int)axis.Y);
                if (!bounds.Contains(next) || world.Plan(new Query(tile, next), plan).Count != 2 || EntersShutDoor(tile, next))
                    return Math.Max(side - radius, 0);
                tile = next;
            }
            return length;
        }

        // A plan leads through a shut door that anyone can open.
        bool EntersShutDoor(Tile from, Tile to)
        {
            foreach (Crossing each in world.Route(new Query(from, to), route))
            {
                if (Gate(each.Gate) == (GateShape.Door, GateState.Closed))
                    return true;
            }
            return false;
        }
    }
}
