#nullable enable
using System;
using System.Numerics;
using System.Runtime.InteropServices;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>How an agent's order stands.</summary>
    public enum Status : uint
    {
        /// <summary>It has no order, or nobody to flee from yet.</summary>
        Idle = BP_STATUS_IDLE,
        /// <summary>It is under way, or about to plan.</summary>
        Moving = BP_STATUS_MOVING,
        /// <summary>It has reached its goal, its quarry, or safety.</summary>
        Arrived = BP_STATUS_ARRIVED,
        /// <summary>It has stopped as near as it could get.</summary>
        Partial = BP_STATUS_PARTIAL,
        /// <summary>It knows no way. It sets off again when it learns that a gate is open, and goes to look after ever longer waits.</summary>
        Unreachable = BP_STATUS_UNREACHABLE,
        /// <summary>The same gates keep stopping it, and it tries again after a wait. Or it has used up its <see cref="AgentDef.MaxPlans"/>, which is final.</summary>
        GaveUp = BP_STATUS_GAVE_UP,
        /// <summary>Other units have held it up past its patience.</summary>
        Blocked = BP_STATUS_BLOCKED,
        /// <summary>It is fleeing, and has no way out.</summary>
        Cornered = BP_STATUS_CORNERED,
        /// <summary>It is chasing, and the quarry is not where it was last seen.</summary>
        Lost = BP_STATUS_LOST,
    }

    /// <summary>What an agent is told to do.</summary>
    public readonly struct Order
    {
        internal readonly ReadOnlyMemory<Tile> Tiles;
        readonly uint target, within;
        readonly Tile to;
        readonly AgentId other;
        readonly bool partial, throughWalls;

        Order(uint target, int? within, bool partial, Tile to = default, AgentId other = default, ReadOnlyMemory<Tile> tiles = default) : this() =>
            (this.target, this.within, this.partial, this.to, this.other, Tiles) = (target, within?.Unsigned(nameof(within)) ?? BP_NONE, partial, to, other, tiles);

        Order(in Order order, bool throughWalls)
        {
            this = order;
            this.throughWalls = throughWalls;
        }

        /// <summary>Go to within so many steps of a tile, and in sight of it. With <paramref name="partial"/> and no way there, go as near as there is one.</summary>
        public static Order GoTo(Tile tile, int within = 0, bool partial = false) => new(BP_TARGET_TILE, within, partial, tile);

        /// <summary>Go to whichever of these tiles is cheapest to reach.</summary>
        public static Order GoToAny(ReadOnlyMemory<Tile> tiles, int within = 0, bool partial = false) => new(BP_TARGET_ANY_OF, within, partial, tiles: tiles);

        /// <summary>Go to where an agent was last seen, and again whenever it is seen elsewhere.</summary>
        public static Order Chase(AgentId quarry, int within = 0, bool partial = false) => new(BP_TARGET_CHASE, within, partial, other: quarry);

        /// <summary>Get away from where an agent was last seen, until it would have to walk this many tiles: 24 by default.</summary>
        public static Order Flee(AgentId hunter, int? safeDistance = null) => new(BP_TARGET_FLEE, safeDistance, false, other: hunter);

        /// <summary>This order, with a <c>within</c> that ignores walls and shut doors. A chaser must still perceive its quarry.</summary>
        public Order ThroughWalls(bool throughWalls = true) => new(this, throughWalls);

        internal unsafe bp_order_def Raw(void* pinnedTiles)
        {
            bp_order_def def;
            NativeObject.Ensure(bp_order_def_init(&def, (uint)sizeof(bp_order_def)));
            (def.target, def.to, def.other, def.within, def.partial) = (target, to.Raw(), other.Bits, within, partial.Raw());
            def.through_walls = throughWalls.Raw();
            def.tile_count = (uint)Tiles.Length;
            def.tiles = (bp_tile*)pinnedTiles;
            return def;
        }
    }

    /// <summary>How an agent is now.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct AgentInfo
    {
        readonly bp_agent_info raw;

        /// <summary>Its tile.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>Its centre in the game's coordinates. For a slow stepped agent it lies between two tiles.</summary>
        public Vector2 Position => raw.position.Vector();
        /// <summary>The tile that it last stepped from.</summary>
        public Tile Previous => raw.previous.Tile();
        /// <summary>How far it has come from <see cref="Previous"/> to <see cref="At"/>, from 0 to 1.</summary>
        public float Progress => raw.progress;
        /// <summary>Where it looks, with y growing downwards.</summary>
        public Vector2 Facing => raw.facing.Vector();
        /// <summary>How its order stands.</summary>
        public Status Status => (Status)raw.status;
        /// <summary>All that it has walked, at its own prices.</summary>
        public double Walked => raw.walked;
        /// <summary>What the rest of its path costs, as far as it knows.</summary>
        public double Remaining => raw.remaining;
        /// <summary>Its belief set.</summary>
        public BeliefsId Beliefs => new(raw.beliefs);
        /// <summary>The gate at which it waits for <see cref="World.Resume"/>, if any.</summary>
        public GateId WaitingAt => new(raw.waiting_at);
        /// <summary>The game's own 64 bits.</summary>
        public ulong UserData => raw.user_data;
        /// <summary>How often it has planned for its current order.</summary>
        public long Plans => (long)raw.effort.plans;
        /// <summary>How many searches that took.</summary>
        public long Searches => (long)raw.effort.searches;
        /// <summary>How many nodes they expanded.</summary>
        public long Expansions => (long)raw.effort.expansions;
        /// <summary>How many of those were nodes of the gate graph.</summary>
        public long GateExpansions => (long)raw.effort.gate_expansions;
        /// <summary>The longest that an open list grew.</summary>
        public long PeakOpen => (long)raw.effort.peak_open;
    }

    /// <summary>Where an agent should head.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Waypoint
    {
        readonly bp_waypoint raw;

        /// <summary>The next corner of its path, or where it is if it is not <see cref="Moving"/>.</summary>
        public Vector2 Position => raw.position.Vector();
        /// <summary>False while it has no path to walk, or waits at a gate.</summary>
        public bool Moving => raw.moving != 0;
    }

    /// <summary>What a <see cref="WorldEvent"/> tells.</summary>
    public enum EventKind : uint
    {
        /// <summary>The agent has a new path.</summary>
        Planned = BP_EVENT_PLANNED,
        /// <summary>It perceived that a gate on its way is shut.</summary>
        Surprised = BP_EVENT_SURPRISED,
        /// <summary>It dropped old beliefs, since they left it no way.</summary>
        Forgot = BP_EVENT_FORGOT,
        /// <summary>It has reached its goal.</summary>
        Arrived = BP_EVENT_ARRIVED,
        /// <summary>It knows no way to its goal.</summary>
        Unreachable = BP_EVENT_UNREACHABLE,
        /// <summary>The same gates keep stopping it, or it has used up its <see cref="AgentDef.MaxPlans"/>.</summary>
        GaveUp = BP_EVENT_GAVE_UP,
        /// <summary>It has stopped as near to its goal as it could get.</summary>
        Partial = BP_EVENT_PARTIAL,
        /// <summary>Other units have held it up past its patience.</summary>
        Blocked = BP_EVENT_BLOCKED,
        /// <summary>It is fleeing, and has no way out.</summary>
        Cornered = BP_EVENT_CORNERED,
        /// <summary>Its quarry is not where it was last seen.</summary>
        Lost = BP_EVENT_LOST,
        /// <summary>It opened a door.</summary>
        Opened = BP_EVENT_OPENED,
        /// <summary>It waits at a gate for <see cref="World.Resume"/>.</summary>
        Waiting = BP_EVENT_WAITING,
        /// <summary>It picked up a key.</summary>
        PickedUp = BP_EVENT_PICKED_UP,
        /// <summary>A watched agent that is no teammate has come into its view.</summary>
        Spotted = BP_EVENT_SPOTTED,
    }

    /// <summary>Something that happened to an agent.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct WorldEvent
    {
        readonly bp_event raw;

        /// <summary>What happened.</summary>
        public EventKind Kind => (EventKind)raw.kind;
        /// <summary>In which tick.</summary>
        public long Tick => (long)raw.tick;
        /// <summary>To whom.</summary>
        public AgentId Agent => new(raw.agent);
        /// <summary>The agent's user data.</summary>
        public ulong AgentData => raw.agent_data;
        /// <summary>Where the agent was.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>The gate that it is about, if any.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>That gate's user data.</summary>
        public ulong GateData => raw.gate_data;
        /// <summary>The key that it is about, if any.</summary>
        public uint? Key => raw.key == BP_NONE ? null : raw.key;
        /// <summary>The other agent that it is about, if any.</summary>
        public AgentId Other => new(raw.other);
    }
}
