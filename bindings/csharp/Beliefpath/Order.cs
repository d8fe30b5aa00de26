#nullable enable
using System;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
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
}
