#nullable enable
using System;
using System.Numerics;

namespace Beliefpath.Hosting
{
    /// <summary>An engine's tile map whose y points up. It may have cells on several levels of z, and lie anywhere on the map.</summary>
    public sealed class TileLayer
    {
        readonly TileBounds cells;
        readonly int lowest, levels;
        readonly Func<int, int, int, bool> isPainted;
        readonly Func<int, int, int, Vector3> cornerOf;

        /// <summary>A layer whose painted cells lie within <paramref name="cells"/>, on so many <paramref name="levels"/> from the <paramref name="lowest"/>.</summary>
        public TileLayer(TileBounds cells, int lowest, int levels, Func<int, int, int, bool> isPainted, Func<int, int, int, Vector3> cornerOf) =>
            (this.cells, this.lowest, this.levels, this.isPainted, this.cornerOf) = (cells, lowest, levels, isPainted, cornerOf);

        /// <summary>The lowest level with a painted cell, or else 0. Where z shifts the cells, this is the one that characters are drawn on.</summary>
        public int GroundLevel()
        {
            for (int z = lowest; z < lowest + levels; z++)
            {
                for (int index = 0; index < cells.Area; index++)
                {
                    if (isPainted(cells[index].X, cells[index].Y, z))
                        return z;
                }
            }
            return 0;
        }

        /// <summary>Its grid on one level.</summary>
        public GridSpace SpaceAt(int level) => GridSpace.OfCells(cornerOf(0, 0, level), cornerOf(1, 0, level), cornerOf(0, 1, level));

        /// <summary>The tiles of a <paramref name="map"/> that its cells cover, when they lie on the grid <paramref name="own"/>.</summary>
        public TileBounds BoundsOn(GridSpace map, GridSpace own)
        {
            if (cells.Area == 0)
                return default;
            TileBounds tiles = GridSpace.Flip(cells);
            var (least, most) = (new Vector2(float.MaxValue), new Vector2(float.MinValue));
            for (int corner = 0; corner < 4; corner++)
            {
                Vector2 point = map.ToMap(own.ToEngine(new(tiles.Origin.X + corner % 2 * tiles.Width, tiles.Origin.Y + corner / 2 * tiles.Height)));
                (least, most) = (Vector2.Min(least, point), Vector2.Max(most, point));
            }
            var half = new Vector2(0.5f);
            return TileBounds.Between(GridSpace.TileOf(least + half - Nudge), GridSpace.TileOf(most - half - Nudge));
        }

        /// <summary>The highest painted cell of the column that lies under the middle of a tile of the <paramref name="map"/>.</summary>
        public (int X, int Y, int Z)? TopAt(Tile tile, GridSpace map, GridSpace own)
        {
            var (x, y) = GridSpace.Flip(own.TileAt(map.ToEngine(GridSpace.MiddleOf(tile) + Nudge)));
            for (int z = lowest + levels - 1; z >= lowest; z--)
            {
                if (isPainted(x, y, z))
                    return (x, y, z);
            }
            return null;
        }

        // A layer that is half a cell off must round the same way everywhere.
        static Vector2 Nudge => new(0.01f, -0.01f);
    }
}
