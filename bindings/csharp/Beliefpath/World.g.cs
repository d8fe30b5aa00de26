// The calls of schema/calls.schema. The other files of World add those that are written by hand.
#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        // <generated calls.cs>
        /// <summary>The whole world, as bytes that are the same on every platform.</summary>
        public byte[] Save()
        {
            return ReadBytes((items, capacity, count) => bp_world_save(Handle, (byte*)items, capacity, count));
        }

        /// <summary>Sets how many threads steps, batches and repairs may use. With 1, the default, the library has none of its own. No result depends on it.</summary>
        public void SetThreads(int threads)
        {
            Check(bp_world_set_threads(Handle, threads.Unsigned(nameof(threads))));
        }

        /// <summary>Sets the most memory that the tables for obstacles and profiles may take. A loaded world has the default, 32 MiB. No result depends on it.</summary>
        public void SetCacheBytes(long bytes)
        {
            Check(bp_world_set_cache_bytes(Handle, bytes.Unsigned(nameof(bytes))));
        }

        /// <summary>What everyone knows about a tile.</summary>
        public TileInfo Tile(Tile tile)
        {
            TileInfo result;
            Check(bp_world_get_tile(Handle, tile.X, tile.Y, (bp_tile_info*)&result));
            return result;
        }

        /// <summary>Every tile, row by row.</summary>
        public Results<TileInfo> Tiles()
        {
            return Read<TileInfo>((items, capacity, count) => bp_world_get_tiles(Handle, (bp_tile_info*)items, capacity, count));
        }

        /// <summary>Changes the terrain with one repair, and everyone then knows it. If one edit is refused, none is made.</summary>
        public void Edit(ReadOnlySpan<Edit> edits)
        {
            fixed (Edit* first = edits)
                Check(bp_world_edit(Handle, (bp_edit*)first, (uint)edits.Length));
        }

        /// <summary>Puts up, changes or takes down fences with one repair, and everyone then knows it. If one is refused, none is set.</summary>
        public void SetFences(ReadOnlySpan<Fence> fences)
        {
            fixed (Fence* first = fences)
                Check(bp_world_set_fences(Handle, (bp_fence*)first, (uint)fences.Length));
        }

        /// <summary>Every fence, row by row.</summary>
        public Results<Fence> Fences()
        {
            return Read<Fence>((items, capacity, count) => bp_world_get_fences(Handle, (bp_fence*)items, capacity, count));
        }

        /// <summary>What stands between two tiles. Between any but neighbours on the map, nothing does.</summary>
        public FenceState FenceBetween(Tile a, Tile b)
        {
            FenceState result;
            Check(bp_world_get_fence(Handle, a.X, a.Y, b.X, b.Y, (uint*)&result));
            return result;
        }

        /// <summary>The tile that holds a position in the host's coordinates.</summary>
        public Tile TileAt(Vector2 position)
        {
            Tile result;
            Check(bp_world_tile_at(Handle, position.X, position.Y, (bp_tile*)&result));
            return result;
        }

        /// <summary>The centre of a tile in the host's coordinates.</summary>
        public Vector2 PositionOf(Tile tile)
        {
            Vector2 result;
            Check(bp_world_position_of(Handle, tile.X, tile.Y, (bp_point*)&result));
            return result;
        }

        /// <summary>Adds a way of moving. It gets a graph of its own, so it costs as much as building the world.</summary>
        public ClassId AddClass(ClassDef def)
        {
            using var pins = new Pins();
            bp_class_def raw = def.Raw(pins);
            ClassId result;
            Check(bp_class_add(Handle, &raw, (ulong*)&result));
            return result;
        }

        /// <summary>Adds a door that is part of the level. Everyone knows at once that it is there and what its rules are, but not whether it is open.</summary>
        public GateId AddDoor(DoorDef def)
        {
            using var pins = new Pins();
            bp_door_def raw = def.Raw(pins);
            GateId result;
            Check(bp_door_add(Handle, &raw, (ulong*)&result));
            return result;
        }

        /// <summary>Adds a door during play. For a dropped crate, make its <c>State</c> closed. For a character that has not seen it, it changes nothing at all.</summary>
        public GateId AddObstacle(DoorDef def)
        {
            using var pins = new Pins();
            bp_door_def raw = def.Raw(pins);
            GateId result;
            Check(bp_obstacle_add(Handle, &raw, (ulong*)&result));
            return result;
        }

        /// <summary>Adds a link. Everyone knows at once that it is there, but not whether it is open.</summary>
        public GateId AddLink(LinkDef def)
        {
            using var pins = new Pins();
            bp_link_def raw = def.Raw(pins);
            GateId result;
            Check(bp_link_add(Handle, &raw, (ulong*)&result));
            return result;
        }

        /// <summary>Removes a door, an obstacle or a link. Everyone knows at once that a link is gone. A door or an obstacle is believed in until its place is seen.</summary>
        public void RemoveGate(GateId gate)
        {
            Check(bp_gate_remove(Handle, gate.Bits));
        }

        /// <summary>Opens a gate. Only those who perceive it find out.</summary>
        public void Open(GateId gate)
        {
            Check(bp_gate_open(Handle, gate.Bits));
        }

        /// <summary>Closes a gate. Only those who perceive it find out.</summary>
        public void Close(GateId gate)
        {
            Check(bp_gate_close(Handle, gate.Bits));
        }

        /// <summary>Sets the host's own 64 bits that events return for a gate.</summary>
        public void SetGateData(GateId gate, ulong userData)
        {
            Check(bp_gate_set_data(Handle, gate.Bits, userData));
        }

        /// <summary>The truth about a gate.</summary>
        public GateInfo Gate(GateId gate)
        {
            GateInfo result;
            Check(bp_gate_get(Handle, gate.Bits, (bp_gate_info*)&result));
            return result;
        }

        /// <summary>A door's tiles, a link's two ends, or for a gate on edges the two tiles of each in turn.</summary>
        public Results<Tile> GateTiles(GateId gate)
        {
            return Read<Tile>((items, capacity, count) => bp_gate_get_tiles(Handle, gate.Bits, (bp_tile*)items, capacity, count));
        }

        /// <summary>Lays a key on a tile, where everyone knows it to be. A character picks it up by entering the tile or planning on it, and it stays there for others. One key may lie on several tiles.</summary>
        public void PlaceKey(uint key, Tile at)
        {
            Check(bp_key_place(Handle, key.Key(), at.X, at.Y));
        }

        /// <summary>Takes a key off every tile on which it lies. Those who hold it keep it.</summary>
        public void RemoveKey(uint key)
        {
            Check(bp_key_remove(Handle, key.Key()));
        }

        /// <summary>The keys that lie somewhere.</summary>
        public Results<PlacedKey> Keys()
        {
            return Read<PlacedKey>((items, capacity, count) => bp_world_get_keys(Handle, (bp_placed_key*)items, capacity, count));
        }

        /// <summary>The path that a query asks for. Having none is a status.</summary>
        public Plan Plan(in Query query, Plan? into = null)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (bp_plan* head = &into.Raw)
                fixed (Tile* items = into.Items)
                    code = bp_query_plan(Handle, &raw, head, (bp_tile*)items, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>Whether <c>World.Plan</c> would reach the goal. It is quicker, since it makes no path.</summary>
        public bool CanReach(in Query query)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            uint result;
            Check(bp_query_can_reach(Handle, &raw, (uint*)&result));
            return result != 0;
        }

        /// <summary>The gates on the way, without the tiles in between: for a host that walks each leg itself.</summary>
        public Route Route(in Query query, Route? into = null)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (bp_route* head = &into.Raw)
                fixed (Crossing* items = into.Items)
                    code = bp_query_route(Handle, &raw, head, (bp_crossing*)items, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>All tiles that the query's character can reach from its start for at most <c>cost</c>: a turn's movement range, with the start. The query's goal and disposition are not used.</summary>
        public Results<Reached> Range(in Query query, float cost, Results<Reached>? into = null)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            into ??= new(512);
            uint count;
            int code;
            do
            {
                fixed (Reached* items = into.Items)
                    code = bp_query_range(Handle, &raw, cost, (bp_reached*)items, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>Every tile of the way that <c>World.Range</c> takes to the query's goal, or none if that is out of range.</summary>
        public Results<Tile> RangePath(in Query query, float cost, Results<Tile>? into = null)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (Tile* items = into.Items)
                    code = bp_query_range_path(Handle, &raw, cost, (bp_tile*)items, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>Splits the influence on the query's path by layer and object, before prices are held within their limits. The rest of the path's cost is the terrain's and the gates'.</summary>
        public Results<CostShare> SplitCost(in Query query, Results<CostShare>? into = null)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (CostShare* items = into.Items)
                    code = bp_query_split_cost(Handle, &raw, (bp_cost_share*)items, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>Adds an agent, with no order.</summary>
        public AgentId AddAgent(AgentDef def)
        {
            using var pins = new Pins();
            bp_agent_def raw = def.Raw(pins);
            AgentId result;
            Check(bp_agent_add(Handle, &raw, (ulong*)&result));
            return result;
        }

        /// <summary>Changes an agent to match <c>def</c>, keeping its order. Start from <c>World.AgentDef</c>. Another tile warps it, and another belief set, or none, is as <c>World.SetBeliefs</c>.</summary>
        public void SetAgent(AgentId agent, AgentDef def)
        {
            using var pins = new Pins();
            bp_agent_def raw = def.Raw(pins);
            Check(bp_agent_set(Handle, agent.Bits, &raw));
        }

        /// <summary>Removes an agent, and its belief set if that was made for it and nobody else uses it. Those who chase it go on to where they last saw it.</summary>
        public void RemoveAgent(AgentId agent)
        {
            Check(bp_agent_remove(Handle, agent.Bits));
        }

        /// <summary>Where an agent is, and how its order stands.</summary>
        public AgentInfo Agent(AgentId agent)
        {
            AgentInfo result;
            Check(bp_agent_get(Handle, agent.Bits, (bp_agent_info*)&result));
            return result;
        }

        /// <summary>Reads many agents in one call.</summary>
        public void ReadAgents(ReadOnlySpan<AgentId> agents, Span<AgentInfo> infos)
        {
            fixed (AgentId* first = agents)
            fixed (AgentInfo* items = infos)
                Check(bp_agents_get(Handle, (ulong*)first, Matched(agents, infos.Length), (bp_agent_info*)items));
        }

        /// <summary>Reads the centres of many agents, in the host's coordinates.</summary>
        public void ReadPositions(ReadOnlySpan<AgentId> agents, Span<Vector2> positions)
        {
            fixed (AgentId* first = agents)
            fixed (Vector2* items = positions)
                Check(bp_agents_get_positions(Handle, (ulong*)first, Matched(agents, positions.Length), (bp_point*)items));
        }

        /// <summary>Where to draw an agent between two ticks, in the host's coordinates: at a <c>phase</c> of 0 where it was before the last tick, and at 1 where it is. One that the host moves is always where it is.</summary>
        public Vector2 InterpolatedPosition(AgentId agent, float phase)
        {
            Vector2 result;
            Check(bp_agent_get_interpolated_position(Handle, agent.Bits, phase, (bp_point*)&result));
            return result;
        }

        /// <summary>Reads where to draw many agents between two ticks.</summary>
        public void ReadInterpolatedPositions(ReadOnlySpan<AgentId> agents, float phase, Span<Vector2> positions)
        {
            fixed (AgentId* first = agents)
            fixed (Vector2* items = positions)
                Check(bp_agents_get_interpolated_positions(Handle, (ulong*)first, Matched(agents, positions.Length), phase, (bp_point*)items));
        }

        /// <summary>An agent's last plan, whole, as it was made.</summary>
        public Plan LastPlan(AgentId agent, PathForm form = PathForm.Tiles, Plan? into = null)
        {
            into ??= new();
            uint count;
            int code;
            do
            {
                fixed (bp_plan* head = &into.Raw)
                fixed (Tile* items = into.Items)
                    code = bp_agent_get_last_plan(Handle, agent.Bits, (uint)form, head, (bp_tile*)items, into.Capacity, &count);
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
                fixed (Tile* items = into.Items)
                    code = bp_agent_get_remaining_path(Handle, agent.Bits, (bp_tile*)items, into.Capacity, &count);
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
                fixed (bp_route* head = &into.Raw)
                fixed (Crossing* items = into.Items)
                    code = bp_agent_get_remaining_route(Handle, agent.Bits, head, (bp_crossing*)items, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>The solid agent that takes up a tile, or null.</summary>
        public AgentId? Occupant(Tile tile)
        {
            AgentId result;
            Check(bp_world_get_occupant(Handle, tile.X, tile.Y, (ulong*)&result));
            return result.IsNull ? null : result;
        }

        /// <summary>The nearest tile to <c>tile</c>, by walking, on which an agent would meet no other solid one. To spawn a solid agent in a crowd, add it as not solid, warp it there, and make it solid.</summary>
        public Tile FreeTileNear(AgentId agent, Tile tile)
        {
            Tile result;
            Check(bp_agent_free_tile_near(Handle, agent.Bits, tile.X, tile.Y, (bp_tile*)&result));
            return result;
        }

        /// <summary>Puts an agent on a tile at once. It plans again from there.</summary>
        public void Warp(AgentId agent, Tile to)
        {
            Check(bp_agent_warp(Handle, agent.Bits, to.X, to.Y));
        }

        /// <summary>Turns an agent to face along a direction, with y growing downwards.</summary>
        public void SetFacing(AgentId agent, Vector2 facing)
        {
            Check(bp_agent_set_facing(Handle, agent.Bits, facing.X, facing.Y));
        }

        /// <summary>Makes an agent join the team that shares <c>beliefs</c>, bringing along what it knows. With the default handle it leaves its team, and keeps a copy of the team's beliefs.</summary>
        public void SetBeliefs(AgentId agent, BeliefsId beliefs)
        {
            Check(bp_agent_set_beliefs(Handle, agent.Bits, beliefs.Bits));
        }

        /// <summary>Lets an agent perceive the truth about a gate, a hidden object or another agent now, wherever it is: for a host with senses of its own. It reacts in the next step.</summary>
        public void Perceive(AgentId agent, Topic topic)
        {
            Check(bp_agent_perceive(Handle, agent.Bits, topic.Bits));
        }

        /// <summary>Whether an agent perceives a tile from where it stands now: within its range and its cone, with no wall or shut door in between.</summary>
        public bool Sees(AgentId agent, Tile tile)
        {
            uint result;
            Check(bp_agent_sees(Handle, agent.Bits, tile.X, tile.Y, (uint*)&result));
            return result != 0;
        }

        /// <summary>Gives an agent an order, in place of its last. It plans in the next step. The order that it is already carrying out changes nothing, so it can be given in every frame.</summary>
        public void Order(AgentId agent, in Order order)
        {
            using var pinned = order.Pin(out bp_order_def raw);
            Check(bp_agent_order(Handle, agent.Bits, &raw));
        }

        /// <summary>Sends an agent to a tile: the plainest order.</summary>
        public void GoTo(AgentId agent, Tile tile)
        {
            Check(bp_agent_go_to(Handle, agent.Bits, tile.X, tile.Y));
        }

        /// <summary>Lets an agent that waits for a plan look round and make it now, whatever the planning budget. So its path can be read right after an order. It does nothing to any other agent.</summary>
        public void PlanNow(AgentId agent)
        {
            Check(bp_agent_plan_now(Handle, agent.Bits));
        }

        /// <summary>The goal that brings an agent's centre to a position in the host's coordinates. Where a large agent does not fit round the position, it is enough that its square covers it. The goal may lie off the map.</summary>
        public Tile GoalAt(AgentId agent, Vector2 position)
        {
            Tile result;
            Check(bp_agent_goal_at(Handle, agent.Bits, position.X, position.Y, (bp_tile*)&result));
            return result;
        }

        /// <summary>Whether an agent has arrived where an order to a tile would send it. To give that order again would only make it arrive once more.</summary>
        public bool HasArrived(AgentId agent, in Order order)
        {
            using var pinned = order.Pin(out bp_order_def raw);
            uint result;
            Check(bp_agent_has_arrived(Handle, agent.Bits, &raw, (uint*)&result));
            return result != 0;
        }

        /// <summary>Takes an agent's order away. It is then idle.</summary>
        public void Stop(AgentId agent)
        {
            Check(bp_agent_stop(Handle, agent.Bits));
        }

        /// <summary>Reports where the centre of an agent that the host moves is. Its waypoint advances, and if it has strayed from its path it plans again in the next step.</summary>
        public void SetPosition(AgentId agent, Vector2 position)
        {
            Check(bp_agent_set_position(Handle, agent.Bits, position.X, position.Y));
        }

        /// <summary>Reads where many agents should head now.</summary>
        public void NextWaypoints(ReadOnlySpan<AgentId> agents, Span<Waypoint> waypoints)
        {
            fixed (AgentId* first = agents)
            fixed (Waypoint* items = waypoints)
                Check(bp_agents_next_waypoints(Handle, (ulong*)first, Matched(agents, waypoints.Length), (bp_waypoint*)items));
        }

        /// <summary>Carries an agent that the host moves along its path for a time at its speed, and gives its position. It stops short of a gate that turns out shut, and takes a link at once.</summary>
        public Vector2 Advance(AgentId agent, float time)
        {
            Vector2 result;
            Check(bp_agent_advance(Handle, agent.Bits, time, (bp_point*)&result));
            return result;
        }

        /// <summary>Carries an agent that the host moves over one step or link of its path, and gives its tile: a turn, in a game that has them. It opens a door that it can, and stays where it is if the way turns out shut or it has no path. <c>World.Step</c> lets it perceive and plan.</summary>
        public Tile StepAgent(AgentId agent)
        {
            Tile result;
            Check(bp_agent_step(Handle, agent.Bits, (bp_tile*)&result));
            return result;
        }

        /// <summary>Lets an agent that waits at a gate go through.</summary>
        public void Resume(AgentId agent)
        {
            Check(bp_agent_resume(Handle, agent.Bits));
        }

        /// <summary>Runs one tick: every agent perceives, plans if it must, and if it is stepped takes at most one step. If a tick was begun with <c>World.BeginStep</c>, it finishes that.</summary>
        public void Step()
        {
            Check(bp_world_step(Handle));
        }

        /// <summary>Begins a tick whose work the host's own job system runs, split into at most <c>maxTasks</c> tasks at a time, and gives how many there are now. Run each with <c>World.RunTask</c>, in any order and on any threads, then call <c>World.ContinueStep</c>, and repeat until that gives 0. Meanwhile the world answers queries, and refuses changes.</summary>
        public int BeginStep(int maxTasks)
        {
            int result;
            Check(bp_world_begin_step(Handle, maxTasks.Unsigned(nameof(maxTasks)), (uint*)&result));
            return result;
        }

        /// <summary>Runs one task of the step that is under way, on any thread. Tasks count from 0.</summary>
        public void RunTask(int task)
        {
            Check(bp_world_run_task(Handle, task.Unsigned(nameof(task))));
        }

        /// <summary>Commits the tasks' results, first running any that were left out. Gives how many tasks come next, or 0 if the tick is over.</summary>
        public int ContinueStep()
        {
            int result;
            Check(bp_world_continue_step(Handle, (uint*)&result));
            return result;
        }

        /// <summary>Sets how many expansions agents may spend on planning in one tick, or null for no limit. Those that do not fit wait their turn.</summary>
        public void SetPlanBudget(long? expansions)
        {
            Check(bp_world_set_plan_budget(Handle, expansions.OrUnlimited(nameof(expansions))));
        }

        /// <summary>Adds a belief set that knows nothing yet: for queries, or for a team to share.</summary>
        public BeliefsId AddBeliefs()
        {
            BeliefsId result;
            Check(bp_beliefs_add(Handle, (ulong*)&result));
            return result;
        }

        /// <summary>Removes a belief set that no agent uses.</summary>
        public void RemoveBeliefs(BeliefsId beliefs)
        {
            Check(bp_beliefs_remove(Handle, beliefs.Bits));
        }

        /// <summary>All that a set believes about gates.</summary>
        public Results<Belief> Beliefs(BeliefsId beliefs)
        {
            return Read<Belief>((items, capacity, count) => bp_beliefs_get_all(Handle, beliefs.Bits, (bp_belief*)items, capacity, count));
        }

        /// <summary>The memory that a belief set takes, times included, in bytes.</summary>
        public long BeliefBytes(BeliefsId beliefs)
        {
            long result;
            Check(bp_beliefs_get_bytes(Handle, beliefs.Bits, (ulong*)&result));
            return result;
        }

        /// <summary>Lets a set perceive the truth about a gate, a hidden object or an agent now: for a host with senses of its own. For an agent, <c>World.Perceive</c> also lets it be surprised.</summary>
        public void Observe(BeliefsId beliefs, Topic topic)
        {
            Check(bp_beliefs_observe(Handle, beliefs.Bits, topic.Bits));
        }

        /// <summary>Plants the belief, true or false, that an agent or a hidden object is at a tile now.</summary>
        public void BelieveAt(BeliefsId beliefs, Topic topic, Tile at)
        {
            Check(bp_beliefs_believe_at(Handle, beliefs.Bits, topic.Bits, at.X, at.Y));
        }

        /// <summary>Drops the belief about a gate, a hidden object or an agent.</summary>
        public void Forget(BeliefsId beliefs, Topic topic)
        {
            Check(bp_beliefs_forget(Handle, beliefs.Bits, topic.Bits));
        }

        /// <summary>Drops the beliefs from before <c>time</c>.</summary>
        public void ForgetBefore(BeliefsId beliefs, ulong time)
        {
            Check(bp_beliefs_forget_before(Handle, beliefs.Bits, time));
        }

        /// <summary>Drops every belief.</summary>
        public void ForgetAll(BeliefsId beliefs)
        {
            Check(bp_beliefs_forget_all(Handle, beliefs.Bits));
        }

        /// <summary>Makes a set's beliefs expire once they are older than <c>lifetime</c>, by the world's clock, or with null never. Gates that one of its agents has found shut during its order are spared.</summary>
        public void SetLifetime(BeliefsId beliefs, long? lifetime)
        {
            Check(bp_beliefs_set_lifetime(Handle, beliefs.Bits, lifetime.OrUnlimited(nameof(lifetime))));
        }

        /// <summary>One agent tells another all that it believes. Each belief keeps its time, and the newer wins. Gives how many were taken on.</summary>
        public int Tell(AgentId from, AgentId to)
        {
            int result;
            Check(bp_agent_tell(Handle, from.Bits, to.Bits, (uint*)&result));
            return result;
        }

        /// <summary>As <c>World.Tell</c>, but only about <c>topics</c>: gates, hidden objects and agents.</summary>
        public int Tell(AgentId from, AgentId to, ReadOnlySpan<Topic> topics)
        {
            int result;
            fixed (Topic* first = topics)
                Check(bp_agent_tell_about(Handle, from.Bits, to.Bits, (ulong*)first, (uint)topics.Length, (uint*)&result));
            return result;
        }

        /// <summary>Passes all beliefs from one set to another, as <c>World.Tell</c> does.</summary>
        public int Share(BeliefsId from, BeliefsId to)
        {
            int result;
            Check(bp_beliefs_share(Handle, from.Bits, to.Bits, (uint*)&result));
            return result;
        }

        /// <summary>As <c>World.Share</c>, but only about <c>topics</c>.</summary>
        public int Share(BeliefsId from, BeliefsId to, ReadOnlySpan<Topic> topics)
        {
            int result;
            fixed (Topic* first = topics)
                Check(bp_beliefs_share_about(Handle, from.Bits, to.Bits, (ulong*)first, (uint)topics.Length, (uint*)&result));
            return result;
        }

        /// <summary>One belief set as bytes, for this world or another on the same level.</summary>
        public byte[] SaveBeliefs(BeliefsId beliefs)
        {
            return ReadBytes((items, capacity, count) => bp_beliefs_save(Handle, beliefs.Bits, (byte*)items, capacity, count));
        }

        /// <summary>Adds the belief set that <c>World.SaveBeliefs</c> gave. Beliefs about gates, objects and agents that this world does not have are left out.</summary>
        public BeliefsId LoadBeliefs(ReadOnlySpan<byte> save)
        {
            BeliefsId result;
            fixed (byte* first = save)
                Check(bp_beliefs_load(Handle, (byte*)first, (ulong)save.Length, (ulong*)&result));
            return result;
        }

        /// <summary>Adds a smart object. It matters to the characters whose profiles list it.</summary>
        public ObjectId AddObject(ObjectDef def)
        {
            using var pins = new Pins();
            bp_object_def raw = def.Raw(pins);
            ObjectId result;
            Check(bp_object_add(Handle, &raw, (ulong*)&result));
            return result;
        }

        /// <summary>Changes everything about an object but whether it is hidden.</summary>
        public void SetObject(ObjectId id, ObjectDef def)
        {
            using var pins = new Pins();
            bp_object_def raw = def.Raw(pins);
            Check(bp_object_set(Handle, id.Bits, &raw));
        }

        /// <summary>Moves an object. It no longer follows an agent that it was attached to.</summary>
        public void MoveObject(ObjectId id, Tile to)
        {
            Check(bp_object_move(Handle, id.Bits, to.X, to.Y));
        }

        /// <summary>Turns an object whose area is a cone to face along a direction.</summary>
        public void TurnObject(ObjectId id, Vector2 facing)
        {
            Check(bp_object_turn(Handle, id.Bits, facing.X, facing.Y));
        }

        /// <summary>Makes an object move with an agent, or with the default handle stay where it is.</summary>
        public void AttachObject(ObjectId id, AgentId agent)
        {
            Check(bp_object_attach(Handle, id.Bits, agent.Bits));
        }

        /// <summary>Removes an object. A hidden one is believed in until its place is seen.</summary>
        public void RemoveObject(ObjectId id)
        {
            Check(bp_object_remove(Handle, id.Bits));
        }

        /// <summary>The truth about an object.</summary>
        public ObjectInfo Object(ObjectId id)
        {
            ObjectInfo result;
            Check(bp_object_get(Handle, id.Bits, (bp_object_info*)&result));
            return result;
        }

        /// <summary>Adds a profile. Any number of characters can share it.</summary>
        public ProfileId AddProfile(ProfileDef def)
        {
            using var pins = new Pins();
            bp_profile_def raw = def.Raw(pins);
            ProfileId result;
            Check(bp_profile_add(Handle, &raw, (ulong*)&result));
            return result;
        }

        /// <summary>Replaces a profile's alpha and all of its layers.</summary>
        public void SetProfile(ProfileId profile, ProfileDef def)
        {
            using var pins = new Pins();
            bp_profile_def raw = def.Raw(pins);
            Check(bp_profile_set(Handle, profile.Bits, &raw));
        }

        /// <summary>Removes a profile. The agents that had it go on without one.</summary>
        public void RemoveProfile(ProfileId profile)
        {
            Check(bp_profile_remove(Handle, profile.Bits));
        }

        /// <summary>Sets how much influence counts against distance.</summary>
        public void SetAlpha(ProfileId profile, float alpha)
        {
            Check(bp_profile_set_alpha(Handle, profile.Bits, alpha));
        }

        /// <summary>Adds an empty layer to a profile, and gives its place in the list. A positive weight repels.</summary>
        public int AddLayer(ProfileId profile, float weight)
        {
            int result;
            Check(bp_profile_add_layer(Handle, profile.Bits, weight, (uint*)&result));
            return result;
        }

        /// <summary>Sets the weight of the layer at this place in the profile's list.</summary>
        public void SetLayerWeight(ProfileId profile, int layer, float weight)
        {
            Check(bp_profile_set_layer_weight(Handle, profile.Bits, layer.Unsigned(nameof(layer)), weight));
        }

        /// <summary>Puts an object into a layer with this beta. A beta of 0 takes it out.</summary>
        public void SetBeta(ProfileId profile, int layer, ObjectId id, float beta)
        {
            Check(bp_profile_set_beta(Handle, profile.Bits, layer.Unsigned(nameof(layer)), id.Bits, beta));
        }

        /// <summary>Chooses one move from the query's start, in bounded time, and learns from it. A <c>lookahead</c> of 1 is LRTA*, and more is LSS-LRTA*. Queries with the same goal and knowledge share what is learned.</summary>
        public LearnedMove LearnMove(in Query query, int lookahead = 1)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            LearnedMove result;
            Check(bp_learn_move(Handle, &raw, lookahead.Unsigned(nameof(lookahead)), (bp_learned_move*)&result));
            return result;
        }

        /// <summary>Makes such moves until the goal is reached, or found to be unreachable.</summary>
        public Trial LearnTrial(in Query query, int lookahead = 1)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            Trial result;
            Check(bp_learn_trial(Handle, &raw, lookahead.Unsigned(nameof(lookahead)), (bp_learned_trial*)&result));
            return result;
        }

        /// <summary>For a moving target: carries what was learned for the query's goal over to another.</summary>
        public void MoveLearnedGoal(in Query query, Tile to)
        {
            using var pinned = query.Pin(out bp_query_def raw);
            Check(bp_world_move_learned_goal(Handle, &raw, to.X, to.Y));
        }

        /// <summary>Drops all that real-time search has learned.</summary>
        public void ClearLearned()
        {
            Check(bp_world_clear_learned(Handle));
        }
        // </generated>
    }
}
