#nullable enable
using System;
using Beliefpath.Interop;

namespace Beliefpath
{
    // <twin Types.cs>
    /// <summary>The answers of <see cref="World.PlanBatch"/>, in the order of the queries. Reuse one, and a batch makes no garbage.</summary>
    public sealed class Batch
    {
        internal readonly Results<Tile> All = new(4096);
        internal bp_query_def[] Defs = Array.Empty<bp_query_def>();
        internal bp_plan[] Plans = Array.Empty<bp_plan>();
        internal Query.Pinned[] Pins = Array.Empty<Query.Pinned>();
        int[] starts = Array.Empty<int>();

        /// <summary>The number of answers.</summary>
        public int Count { get; private set; }

        /// <summary>How far one plan gets.</summary>
        public PlanStatus Status(int index) => (PlanStatus)At(index).status;

        /// <summary>Why one plan does not reach its goal.</summary>
        public Reason Reason(int index) => (Reason)At(index).reason;

        /// <summary>One plan's cost. Infinity if there is no path.</summary>
        public double Cost(int index) => At(index).cost;

        /// <summary>One plan's tiles.</summary>
        public ReadOnlySpan<Tile> Tiles(int index) => All.Span.Slice(starts[index], (int)At(index).tile_count);

        internal void Prepare(int count)
        {
            Count = 0;
            if (Defs.Length < count)
                (Defs, Plans, Pins, starts) = (new bp_query_def[count], new bp_plan[count], new Query.Pinned[count], new int[count]);
        }

        internal void Finish(int count)
        {
            for (int index = 1; index < count; index++)
                starts[index] = starts[index - 1] + (int)Plans[index - 1].tile_count;
            Count = count;
        }

        ref bp_plan At(int index) => ref Plans.AsSpan(0, Count)[index];
    }
    // </twin>
}
