#nullable enable
using Beliefpath.Interop;

namespace Beliefpath
{
    public sealed partial class DoorDef
    {
        /// <summary>An open door on <paramref name="tiles"/>.</summary>
        public DoorDef(params Tile[] tiles) => Tiles = tiles;

        /// <summary>What opening it costs, in tiles.</summary>
        public float? OpenCost { get; set; }

        /// <summary>A closed door on <paramref name="tiles"/>, such as a crate.</summary>
        public static DoorDef Closed(params Tile[] tiles) => new(tiles) { State = GateState.Closed };

        /// <summary>An open door on <paramref name="edges"/>.</summary>
        public static DoorDef OnEdges(params Edge[] edges) => new() { Between = edges };

        unsafe partial void Finish(ref bp_door_def def, Pins pins)
        {
            if (OpenCost is float cost)
                def.open_cost = cost >= 0 ? cost : throw new BeliefpathException(ErrorKind.Invalid, $"OpenCost is {cost}, and must be 0 or more");
        }
    }

    public sealed partial class LinkDef
    {
        /// <summary>An open two-way link of cost 1.</summary>
        public LinkDef(Tile from, Tile to) => (From, To) = (from, to);
    }

    public readonly partial struct GateInfo
    {
        /// <summary>The regions on the two sides of a border.</summary>
        public (int, int)? Regions => raw.Regions();
    }
}
