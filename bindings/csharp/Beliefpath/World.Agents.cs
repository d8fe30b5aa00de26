// Agents: adding and changing them, their orders, and reading them singly or in bulk.
#nullable enable
using System;
using System.Buffers;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        /// <summary>Adds an agent, with no order.</summary>
        public AgentId AddAgent(AgentDef def)
        {
            using var pins = new Pins();
            bp_agent_def raw = def.Raw(pins);
            ulong id;
            Check(bp_agent_add(Handle, &raw, &id));
            return new(id);
        }

        /// <summary>Adds an agent like <paramref name="def"/> on each of <paramref name="tiles"/>. If one is refused, none is added.</summary>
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

        /// <summary>Changes an agent to match <paramref name="def"/>, keeping its order. Start from <see cref="AgentDef"/>.</summary>
        public void SetAgent(AgentId agent, AgentDef def)
        {
            using var pins = new Pins();
            bp_agent_def raw = def.Raw(pins);
            Check(bp_agent_set(Handle, agent.Bits, &raw));
        }

        /// <summary>Removes an agent, and its belief set if that was its own.</summary>
        public void RemoveAgent(AgentId agent) => Check(bp_agent_remove(Handle, agent.Bits));

        /// <summary>Every agent.</summary>
        public Results<AgentId> Agents() => List<AgentId>(BP_LIST_AGENTS);

        /// <summary>Where an agent is, and how its order stands.</summary>
        public AgentInfo Agent(AgentId agent)
        {
            AgentInfo info;
            Check(bp_agent_get(Handle, agent.Bits, (bp_agent_info*)&info));
            return info;
        }

        /// <summary>The solid agent that takes up a tile, if any.</summary>
        public AgentId? Occupant(Tile tile)
        {
            ulong id;
            Check(bp_world_get_occupant(Handle, tile.X, tile.Y, &id));
            return id == 0 ? null : new AgentId(id);
        }

        /// <summary>Reads many agents in one call.</summary>
        public void ReadAgents(ReadOnlySpan<AgentId> agents, Span<AgentInfo> infos)
        {
            fixed (AgentId* ids = agents)
            fixed (AgentInfo* first = infos)
                Check(bp_agents_get(Handle, (ulong*)ids, Matched(agents, infos.Length), (bp_agent_info*)first));
        }

        /// <summary>Reads many agents' centres in one call, in the game's coordinates.</summary>
        public void ReadPositions(ReadOnlySpan<AgentId> agents, Span<Vector2> positions)
        {
            fixed (AgentId* ids = agents)
            fixed (Vector2* first = positions)
                Check(bp_agents_get_positions(Handle, (ulong*)ids, Matched(agents, positions.Length), (bp_point*)first));
        }

        /// <summary>Where to draw an agent between two ticks: at a <paramref name="phase"/> of 0 where it was before the last tick, and at 1 where it is. One that the game moves is always where it is.</summary>
        public Vector2 InterpolatedPosition(AgentId agent, float phase)
        {
            bp_point position;
            Check(bp_agent_get_interpolated_position(Handle, agent.Bits, phase, &position));
            return position.Vector();
        }

        /// <summary>Reads the <see cref="InterpolatedPosition"/> of many agents in one call.</summary>
        public void ReadInterpolatedPositions(ReadOnlySpan<AgentId> agents, float phase, Span<Vector2> positions)
        {
            fixed (AgentId* ids = agents)
            fixed (Vector2* first = positions)
                Check(bp_agents_get_interpolated_positions(Handle, (ulong*)ids, Matched(agents, positions.Length), phase, (bp_point*)first));
        }

        /// <summary>Gives an agent an order, in place of its last. It plans in the next <see cref="Step"/>.</summary>
        public void Order(AgentId agent, in Order order)
        {
            fixed (Tile* tiles = order.Tiles.Span)
            {
                bp_order_def def = order.Raw(tiles);
                Check(bp_agent_order(Handle, agent.Bits, &def));
            }
        }

        /// <summary>Sends an agent to a tile: the plainest order.</summary>
        public void GoTo(AgentId agent, Tile tile) => Check(bp_agent_go_to(Handle, agent.Bits, tile.X, tile.Y));

        /// <summary>The goal that brings an agent's centre to a position in the game's coordinates. It may lie off the map.</summary>
        public Tile GoalAt(AgentId agent, Vector2 position)
        {
            bp_tile goal;
            Check(bp_agent_goal_at(Handle, agent.Bits, position.X, position.Y, &goal));
            return goal.Tile();
        }

        /// <summary>Whether an agent has arrived where an order to a tile would send it, so that the order need not be given again.</summary>
        public bool HasArrived(AgentId agent, in Order order)
        {
            uint arrived;
            fixed (Tile* tiles = order.Tiles.Span)
            {
                bp_order_def def = order.Raw(tiles);
                Check(bp_agent_has_arrived(Handle, agent.Bits, &def, &arrived));
            }
            return arrived != 0;
        }

        /// <summary>Gives many agents the same order. If one is refused, none is given.</summary>
        public void Order(ReadOnlySpan<AgentId> agents, in Order order)
        {
            fixed (AgentId* ids = agents)
            fixed (Tile* tiles = order.Tiles.Span)
            {
                bp_order_def def = order.Raw(tiles);
                Check(bp_agents_order(Handle, (ulong*)ids, (uint)agents.Length, &def, 1));
            }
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

        /// <summary>Takes an agent's order away.</summary>
        public void Stop(AgentId agent) => Check(bp_agent_stop(Handle, agent.Bits));

        /// <summary>Puts an agent on a tile at once. It plans again from there.</summary>
        public void Warp(AgentId agent, Tile to) => Check(bp_agent_warp(Handle, agent.Bits, to.X, to.Y));

        /// <summary>Turns an agent, with y growing downwards.</summary>
        public void SetFacing(AgentId agent, Vector2 facing) => Check(bp_agent_set_facing(Handle, agent.Bits, facing.X, facing.Y));

        /// <summary>Makes an agent join the team that shares <paramref name="beliefs"/>, or with the default handle leave its team.</summary>
        public void SetBeliefs(AgentId agent, BeliefsId beliefs) => Check(bp_agent_set_beliefs(Handle, agent.Bits, beliefs.Bits));

        /// <summary>Lets an agent perceive the truth about one thing now, wherever it is.</summary>
        public void Perceive(AgentId agent, Topic topic) => Check(bp_agent_perceive(Handle, agent.Bits, topic.Bits));

        /// <summary>Whether an agent perceives a tile from where it stands: within its range and its cone, with nothing in between.</summary>
        public bool Sees(AgentId agent, Tile tile)
        {
            uint visible;
            Check(bp_agent_sees(Handle, agent.Bits, tile.X, tile.Y, &visible));
            return visible != 0;
        }

        /// <summary>Carries an agent that the game moves over one step or link, and returns its tile. It stays if the way turns out shut.</summary>
        public Tile StepAgent(AgentId agent)
        {
            bp_tile tile;
            Check(bp_agent_step(Handle, agent.Bits, &tile));
            return tile.Tile();
        }

        /// <summary>An agent's last plan, whole, as it was made.</summary>
        public Plan LastPlan(AgentId agent, PathForm form = PathForm.Tiles, Plan? into = null)
        {
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (bp_plan* plan = &into.Raw)
                fixed (Tile* tiles = into.Items)
                    code = bp_agent_get_last_plan(Handle, agent.Bits, (uint)form, plan, (bp_tile*)tiles, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>The tiles that an agent still means to enter.</summary>
        public Results<Tile> RemainingPath(AgentId agent, Results<Tile>? into = null)
        {
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (Tile* tiles = into.Items)
                    code = bp_agent_get_remaining_path(Handle, agent.Bits, (bp_tile*)tiles, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>The gates that an agent still means to pass.</summary>
        public Route RemainingRoute(AgentId agent, Route? into = null)
        {
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (bp_route* route = &into.Raw)
                fixed (Crossing* crossings = into.Items)
                    code = bp_agent_get_remaining_route(Handle, agent.Bits, route, (bp_crossing*)crossings, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        // The library takes one count for both arrays, so a shorter span would be overrun.
        static uint Matched(ReadOnlySpan<AgentId> agents, int length) => length == agents.Length
            ? (uint)length
            : throw new BeliefpathException(ErrorKind.Invalid, $"there are {agents.Length} agents, but the span beside them has {length} entries");
    }
}
