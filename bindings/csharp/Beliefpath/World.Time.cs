// Events, and agents that the game moves.
#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        // <twin World.cs>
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
        // </twin>
    }
}
