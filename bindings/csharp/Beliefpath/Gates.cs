#nullable enable
using Beliefpath.Interop;

namespace Beliefpath
{
    public sealed partial class DoorDef
    {
        /// <summary>An open door on <paramref name="tiles"/>.</summary>
        public DoorDef(params Tile[] tiles) => Tiles = tiles;

        /// <summary>A closed door on <paramref name="tiles"/>, such as a crate.</summary>
        public static DoorDef Closed(params Tile[] tiles) => new(tiles) { State = GateState.Closed };

        /// <summary>An open door on <paramref name="edges"/>.</summary>
        public static DoorDef OnEdges(params Edge[] edges) => new() { Between = edges };
    }

    // <twin Types.cs>
    public sealed partial class LinkDef
    {
        /// <summary>An open two-way link of cost 1.</summary>
        public LinkDef(Tile from, Tile to) => (From, To) = (from, to);
    }
    // </twin>

    public readonly partial struct GateInfo
    {
        /// <summary>The regions on the two sides of a border.</summary>
        public (int, int)? Regions => raw.Regions();
    }
}
