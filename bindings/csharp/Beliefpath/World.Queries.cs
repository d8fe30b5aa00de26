// Questions, which change nothing. One that is given a list to fill makes no garbage.
#nullable enable
using System;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        // <twin World.cs>
        /// <summary>The path between two tiles under the truth. For a character's own view, see <see cref="Plan"/>.</summary>
        public Plan Path(Tile from, Tile to, Plan? into = null) => Plan(new Query(from, to), into);

        /// <summary>Answers many queries, on the world's threads if it has any.</summary>
        public Batch PlanBatch(ReadOnlySpan<Query> queries, Batch? into = null)
        {
            into ??= new();
            into.Prepare(queries.Length);
            try
            {
                for (int index = 0; index < queries.Length; index++)
                    into.Pins[index] = queries[index].Pin(out into.Defs[index]);
                uint count;
                int code;
                do
                {
                    fixed (bp_query_def* defs = into.Defs)
                    fixed (bp_plan* plans = into.Plans)
                    fixed (Tile* tiles = into.All.Items)
                        code = bp_query_plan_batch(Handle, defs, (uint)queries.Length, plans, (bp_tile*)tiles, into.All.Capacity, &count);
                }
                while (Refill(into.All, code, count));
                into.Finish(queries.Length);
                return into;
            }
            finally
            {
                for (int index = 0; index < queries.Length; index++)
                    into.Pins[index].Dispose();
            }
        }

        /// <summary>Prepares a search that gives what <see cref="Plan"/> does, a little at a time.</summary>
        public Search StartSearch(in Query query)
        {
            using Query.Pinned pinned = query.Pin(out bp_query_def def);
            ulong id;
            Check(bp_search_start(Handle, &def, &id));
            return new Search(this, id);
        }

        /// <summary>Whether two tiles see each other, past the level and the doors that <paramref name="knowledge"/> holds shut.</summary>
        public bool LineOfSight(Tile a, Tile b, Knowledge knowledge = default)
        {
            using Query.Pinned pinned = new Query(a, b, knowledge).Pin(out bp_query_def def);
            uint visible;
            Check(bp_query_line_of_sight(Handle, &def, &visible));
            return visible != 0;
        }

        /// <summary>What the query's character pays for a unit of length at a tile. Infinity where it does not fit.</summary>
        public double Price(Tile tile, in Query query = default)
        {
            using Query.Pinned pinned = query.Pin(out bp_query_def def);
            double price;
            Check(bp_query_price(Handle, &def, tile.X, tile.Y, &price));
            return price;
        }
        // </twin>

        /// <summary>The nearest tile within <paramref name="radius"/> on which the query's character could stand.</summary>
        public Tile? NearestWalkable(Tile tile, int radius, in Query query = default)
        {
            using Query.Pinned pinned = query.Pin(out bp_query_def def);
            bp_tile nearest;
            uint found;
            Check(bp_query_nearest_walkable(Handle, &def, tile.X, tile.Y, radius.Unsigned(nameof(radius)), &nearest, &found));
            return found != 0 ? nearest.Tile() : null;
        }
    }
}
