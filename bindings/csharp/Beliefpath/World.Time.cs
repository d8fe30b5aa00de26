// Ticks, the clock, events, and agents that the game moves.
#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        /// <summary>How many ticks have been run.</summary>
        public long Tick => (long)Info.tick;

        /// <summary>The time that beliefs are stamped with: the tick, unless the game has set a clock.</summary>
        public ulong Clock => Info.clock;

        /// <summary>Runs one task of the world with this <see cref="NativeObject.Handle"/>, for a job that cannot hold a reference.</summary>
        public static void RunTask(ulong world, int task) => Ensure(bp_world_run_task(world, task.Unsigned(nameof(task))));

        /// <summary>Sets the clock that stamps beliefs, in the game's own unit. With null it is the tick again.</summary>
        public void SetClock(ulong? time) => Check(time is ulong now ? bp_world_set_clock(Handle, now) : bp_world_reset_clock(Handle));

        /// <summary>Takes all the events that wait, oldest first.</summary>
        public Results<WorldEvent> PollEvents(Results<WorldEvent>? into = null)
        {
            into ??= new();
            int waiting = (int)Info.events;
            into.Count = 0;
            if (waiting > into.Capacity)
                into.Reserve(waiting);
            if (waiting > 0)
                into.Count = PollEvents(into.Items.AsSpan());
            return into;
        }

        /// <summary>Takes as many of the waiting events as fit, and returns their number.</summary>
        public int PollEvents(Span<WorldEvent> events)
        {
            uint count;
            fixed (WorldEvent* first = events)
                Check(bp_world_poll_events(Handle, (bp_event*)first, (uint)events.Length, &count));
            return (int)count;
        }

        /// <summary>Reports many positions. If one is refused, none is taken.</summary>
        public void SetPositions(ReadOnlySpan<AgentId> agents, ReadOnlySpan<Vector2> positions)
        {
            fixed (AgentId* ids = agents)
            fixed (Vector2* first = positions)
                Check(bp_agents_set_positions(Handle, (ulong*)ids, Matched(agents, positions.Length), (bp_point*)first));
        }

        /// <summary>Where an agent should head now. Null while it has no path to walk, or waits at a gate.</summary>
        public Vector2? NextWaypoint(AgentId agent)
        {
            Waypoint next;
            Check(bp_agent_next_waypoint(Handle, agent.Bits, (bp_waypoint*)&next));
            return next.Moving ? next.Position : null;
        }
    }
}
