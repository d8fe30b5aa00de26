// Agents: adding and changing them, their orders, and reading them singly or in bulk.
#nullable enable
using System;
using System.Buffers;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        // <twin World.cs>
        /// <summary>Adds an agent like <paramref name="def"/> at each of <paramref name="tiles"/>. If one is refused, none is added.</summary>
        public AgentId[] AddAgents(AgentDef def, ReadOnlySpan<Tile> tiles)
        {
            using var pins = new Pins();
            bp_agent_def raw = def.Raw(pins);
            var agents = new AgentId[tiles.Length];
            fixed (Tile* first = tiles)
            fixed (AgentId* ids = agents)
                Check(bp_agents_add(Handle, &raw, (bp_tile*)first, (uint)tiles.Length, (ulong*)ids));
            return agents;
        }

        /// <summary>An agent as it is now, in the form that <see cref="SetAgent"/> takes.</summary>
        public AgentDef AgentDef(AgentId agent)
        {
            bp_agent_def raw;
            bp_agent_def* def = &raw;
            uint[] keys = Read<uint>((buffer, capacity, count) =>
                bp_agent_get_def(Handle, agent.Bits, def, (uint)sizeof(bp_agent_def), buffer, capacity, count)).ToArray();
            return Beliefpath.AgentDef.From(raw, keys);
        }

        /// <summary>Gives many agents the same order. If one is refused, none is given.</summary>
        public void Order(ReadOnlySpan<AgentId> agents, in Order order)
        {
            using MemoryHandle pinned = order.Pin(out bp_order_def def);
            fixed (AgentId* ids = agents)
                Check(bp_agents_order(Handle, (ulong*)ids, (uint)agents.Length, &def, 1));
        }

        /// <summary>Gives each agent its own order. If one is refused, none is given.</summary>
        public void Order(ReadOnlySpan<AgentId> agents, ReadOnlySpan<Order> orders)
        {
            uint count = Matched(agents, orders.Length);
            bp_order_def[] defs = ArrayPool<bp_order_def>.Shared.Rent(orders.Length);
            Pins? pins = null;
            try
            {
                for (int index = 0; index < orders.Length; index++)
                {
                    ReadOnlyMemory<Tile> tiles = orders[index].Tiles;
                    defs[index] = orders[index].Raw(tiles.IsEmpty ? null : (pins ??= new()).Add(tiles.ToArray()));
                }
                fixed (AgentId* ids = agents)
                fixed (bp_order_def* first = defs)
                    Check(bp_agents_order(Handle, (ulong*)ids, count, first, count));
            }
            finally
            {
                pins?.Dispose();
                ArrayPool<bp_order_def>.Shared.Return(defs);
            }
        }
        // </twin>
    }
}
