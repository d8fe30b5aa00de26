#nullable enable
using System;
using System.Numerics;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath.Hosting
{
    /// <summary>
    /// Converts between an engine's space and the map's. On the map, tile (x, y) covers the points from
    /// (x, y) to (x + 1, y + 1). In the engine the grid may lie on any plane, turned, stretched or isometric.
    /// </summary>
    public readonly unsafe struct GridSpace
    {
        /// <summary>A grid whose point (0, 0) lies at <paramref name="origin"/>.</summary>
        /// <param name="origin">The top left corner of tile (0, 0).</param>
        /// <param name="right">The step from one column to the next.</param>
        /// <param name="down">The step from one row to the next.</param>
        public GridSpace(Vector3 origin, Vector3 right, Vector3 down)
        {
            NativeObject.CheckVersion();
            (Origin, Right, Down) = (origin, right, down);
            // The library refuses axes that make no grid.
            ToEngine(default);
        }

        /// <summary>The top left corner of tile (0, 0).</summary>
        public Vector3 Origin { get; }

        /// <summary>The step from one column to the next.</summary>
        public Vector3 Right { get; }

        /// <summary>The step from one row to the next.</summary>
        public Vector3 Down { get; }

        /// <summary>The mean length of a tile's sides, in the engine's units.</summary>
        public float CellSize => (Right.Length() + Down.Length()) / 2;

        /// <summary>A 2D game's grid whose y points up: rows run towards -y.</summary>
        public static GridSpace XY(Vector3 origin, float cellSize) => Square(origin, -Vector3.UnitY, cellSize);

        /// <summary>A 3D game's floor, seen from above with +z at the top: rows run towards -z.</summary>
        public static GridSpace XZ(Vector3 origin, float cellSize) => Square(origin, -Vector3.UnitZ, cellSize);

        /// <summary>The grid of a tile map whose y points up, from the corners of its cells (0, 0), (1, 0) and (0, 1).</summary>
        public static GridSpace OfCells(Vector3 zero, Vector3 oneRight, Vector3 oneUp) => new(zero, oneRight - zero, zero - oneUp);

        /// <summary>The tile for a cell of a tile map whose y points up. It also gives the cell for a tile.</summary>
        public static Tile Flip(Tile cell) => new(cell.X, -1 - cell.Y);

        /// <summary>The tiles for a rectangle of such cells, which starts at its lowest cell.</summary>
        public static TileBounds Flip(TileBounds cells) => new((cells.Origin.X, -cells.Origin.Y - cells.Height), cells.Width, cells.Height);

        /// <summary>The tile that holds a point of the map.</summary>
        public static Tile TileOf(Vector2 point) => new(Floor(point.X), Floor(point.Y));

        /// <summary>The middle of a tile, as a point of the map.</summary>
        public static Vector2 MiddleOf(Tile tile) => new(tile.X + 0.5f, tile.Y + 0.5f);

        /// <summary>The point of the map under a position. Height above the plane does not count.</summary>
        public Vector2 ToMap(Vector3 position) => ToMapDirection(position - Origin);

        /// <summary>A direction or an offset, in tiles.</summary>
        public Vector2 ToMapDirection(Vector3 offset)
        {
            bp_point3 point = Measure(offset);
            return new(point.x, point.y);
        }

        /// <summary>The position of a point of the map, on the grid's plane.</summary>
        public Vector3 ToEngine(Vector2 point) => ToEngine(point, Origin);

        /// <summary>The position of a point of the map, as far from the plane as <paramref name="level"/> is.</summary>
        public Vector3 ToEngine(Vector2 point, Vector3 level)
        {
            bp_space space = Raw(Origin);
            bp_point3 position;
            Ensure(bp_space_to_engine(&space, point.X, point.Y, Measure(level - Origin).z, &position));
            return new(position.x, position.y, position.z);
        }

        /// <summary>The tile under a position.</summary>
        public Tile TileAt(Vector3 position) => TileOf(ToMap(position));

        /// <summary>The tiles round a box along the engine's axes. On a turned or isometric grid, two corners' own tiles would miss some.</summary>
        public TileBounds Around(Vector3 corner, Vector3 opposite)
        {
            TileBounds all = default;
            for (int which = 0; which < 8; which++)
            {
                Tile tile = TileAt(new((which & 1) == 0 ? corner.X : opposite.X, (which & 2) == 0 ? corner.Y : opposite.Y, (which & 4) == 0 ? corner.Z : opposite.Z));
                all = all.Union(TileBounds.Between(tile, tile));
            }
            return all;
        }

        /// <summary>The middle of a tile, on the grid's plane.</summary>
        public Vector3 CenterOf(Tile tile) => ToEngine(MiddleOf(tile));

        /// <summary>
        /// The tiles that a flat box covers, which is centred on <paramref name="center"/> and has the sides
        /// <paramref name="across"/> and <paramref name="along"/>. A tile that it only grazes is left out, but a
        /// box however thin covers an unbroken line of tiles, so a turned door leaves no gap.
        /// </summary>
        public Tile[] Footprint(Vector3 center, Vector3 across, Vector3 along) => Footprint(center, across, along, default);

        /// <summary>The tiles under a solid box with these three sides: those under the face that looks most towards the grid.</summary>
        public Tile[] Footprint(Vector3 center, Vector3 x, Vector3 y, Vector3 z)
        {
            var tiles = new Results<Tile>(0);
            Footprint(center, x, y, z, tiles);
            return tiles.ToArray();
        }

        internal void Footprint(Vector3 center, Vector3 x, Vector3 y, Vector3 z, Results<Tile> tiles)
        {
            bp_space space = Raw(Origin);
            var box = new bp_cuboid { centre = center.Raw(), x = x.Raw(), y = y.Raw(), z = z.Raw() };
            uint count = 0;
            bp_space_footprint(&space, &box, null, 0, &count);
            if (count > tiles.Capacity)
                tiles.Reserve((int)count);
            fixed (Tile* into = tiles.Items)
                Ensure(bp_space_footprint(&space, &box, (bp_tile*)into, count, &count));
            tiles.Count = (int)count;
        }

        internal bp_space Raw(Vector3 origin) => new() { origin = origin.Raw(), right = Right.Raw(), down = Down.Raw() };

        // An offset in columns, rows and height.
        bp_point3 Measure(Vector3 offset)
        {
            bp_space space = Raw(default);
            bp_point3 point;
            Ensure(bp_space_to_map(&space, offset.X, offset.Y, offset.Z, &point));
            return point;
        }

        static void Ensure(int code)
        {
            if (code != BP_OK)
                throw new ArgumentException(NativeObject.LastError(code).Message);
        }

        static GridSpace Square(Vector3 origin, Vector3 down, float cellSize) => cellSize > 0
            ? new(origin, Vector3.UnitX * cellSize, down * cellSize)
            : throw new ArgumentException($"the cell size must be positive, not {cellSize}");

        // Casting a huge float to int differs between runtimes, so far places are clamped. They stay off any map.
        static int Floor(float value) => float.IsNaN(value)
            ? throw new ArgumentException("a position is not a number")
            : (int)Math.Clamp(MathF.Floor(value), -1e9f, 1e9f);
    }
}
