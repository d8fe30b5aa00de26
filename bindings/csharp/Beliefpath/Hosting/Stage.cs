#nullable enable
using System;
using System.Collections.Generic;

namespace Beliefpath.Hosting
{
    /// <summary>
    /// A world inside an engine's frame loop: it runs ticks at a fixed rate, and hands each event to the
    /// <see cref="Mover"/> that it is about. It owns the world, whose own coordinates must be the default ones.
    /// </summary>
    public sealed class Stage : IDisposable
    {
        // After a long frame it drops time, since catching up would make the next frame longer still.
        const int MostTicksAFrame = 4;
        readonly Dictionary<string, BeliefsId> teams = new();
        readonly Results<WorldEvent> events = new();
        int delivered;

        /// <summary>Takes over <paramref name="world"/>, which lies in the engine as <paramref name="space"/> says.</summary>
        public Stage(World world, GridSpace space, float ticksPerSecond)
        {
            if (!(ticksPerSecond > 0 && float.IsFinite(ticksPerSecond)))
                throw new ArgumentException($"the ticks per second must be positive, not {ticksPerSecond}");
            (World, Space, TicksPerSecond, Bounds, Tastes) = (world, space, ticksPerSecond, world.Bounds, new Tastes(world));
            Fences = new Fences(world);
        }

        /// <summary>The world.</summary>
        public World World { get; }

        /// <summary>Where its tiles lie.</summary>
        public GridSpace Space { get; }

        /// <summary>The tiles that it covers.</summary>
        public TileBounds Bounds { get; }

        /// <summary>Its smart objects and profiles.</summary>
        public Tastes Tastes { get; }

        /// <summary>The fences of its map and its parts.</summary>
        public Fences Fences { get; }

        /// <summary>How often agents perceive and plan.</summary>
        public float TicksPerSecond { get; }

        /// <summary>How much of the time until the next tick has passed, from 0 to 1.</summary>
        public float Phase { get; private set; }

        /// <summary>Runs one tick in place of <see cref="WorldBase.Step"/>, such as on an engine's job system.</summary>
        public Action<World>? Stepper { get; set; }

        internal Dictionary<AgentId, Mover> Movers { get; } = new();

        /// <summary>The movers whose cones keep a direction, whichever way they walk.</summary>
        internal HashSet<Mover> Staring { get; } = new();

        /// <summary>The belief set of the team with this name.</summary>
        public BeliefsId Team(string name) => teams.TryGetValue(name, out BeliefsId team) ? team : teams[name] = World.AddBeliefs();

        /// <summary>The <see cref="AgentDef.Memory"/> that lasts so many seconds. 0 leaves it unset, and infinity never forgets.</summary>
        public long? MemoryOf(float seconds)
        {
            double ticks = Math.Ceiling(seconds * TicksPerSecond);
            return ticks >= AgentDef.Unlimited ? AgentDef.Unlimited : ticks > 0 ? (long)ticks : null;
        }

        /// <summary>Runs the ticks that are due. A handler may give orders, remove movers or dispose of the stage.</summary>
        public void Update(float seconds)
        {
            if (seconds > 0)
                Phase = Math.Min(Phase + seconds * TicksPerSecond, MostTicksAFrame);
            while (Phase >= 1 && !World.IsDisposed)
            {
                Phase--;
                foreach (Mover mover in Staring)
                    mover.KeepFacing();
                if (Stepper == null)
                    World.Step();
                else
                    Stepper(World);
                Deliver();
            }
            Deliver();
        }

        /// <summary>Asks <paramref name="groundAt"/> about the tiles of <paramref name="area"/> again, and edits those that have changed.</summary>
        public void Resample(TileBounds area, Func<Tile, Ground> groundAt)
        {
            var edits = new List<Edit>();
            foreach (Tile tile in area.Within(Bounds).ToArray())
            {
                Ground was = World.Tile(tile).Ground, now = groundAt(tile);
                bool rebuilt = was.IsWall != now.IsWall;
                if (rebuilt)
                    edits.Add(now.IsWall ? Edit.Wall(tile) : Edit.Dig(tile));
                if (!now.IsWall && was.Price != now.Price)
                    edits.Add(Edit.Price(tile, now.Price));
                if (was.Kind != now.Kind)
                    edits.Add(Edit.Kind(tile, now.Kind));
                if (rebuilt || was.Opaque != now.Opaque)
                    edits.Add(now.Opaque ? Edit.Opaque(tile) : Edit.Transparent(tile));
            }
            World.Edit(edits.ToArray());
        }

        /// <summary>Frees the world.</summary>
        public void Dispose() => World.Dispose();

        // The place in the list outlives the call, so a handler that throws costs the others nothing.
        void Deliver()
        {
            if (delivered == events.Count && !World.IsDisposed)
            {
                World.PollEvents(events);
                delivered = 0;
            }
            while (delivered < events.Count && !World.IsDisposed)
            {
                WorldEvent next = events[delivered++];
                if (Movers.TryGetValue(next.Agent, out Mover? mover))
                    mover.Hear(next);
            }
        }
    }
}
