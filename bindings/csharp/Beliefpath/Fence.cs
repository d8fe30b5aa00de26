#nullable enable
using Beliefpath.Interop;

namespace Beliefpath
{
    public readonly partial struct Edge
    {
        /// <summary>The side that <paramref name="a"/> and <paramref name="b"/> share.</summary>
        public Edge(Tile a, Tile b) => raw = new bp_edge { a = a.Raw(), b = b.Raw() };
    }

    public readonly partial struct Fence
    {
        /// <summary>What is to stand between <paramref name="a"/> and <paramref name="b"/>.</summary>
        public Fence(Tile a, Tile b, FenceState state = FenceState.Opaque) =>
            raw = new bp_fence { a = a.Raw(), b = b.Raw(), state = (uint)state };
    }
}
