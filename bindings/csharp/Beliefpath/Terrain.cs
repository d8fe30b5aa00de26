#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>What one tile is.</summary>
    public readonly struct Ground
    {
        /// <summary>Plain floor.</summary>
        public static readonly Ground Floor = new(1);

        /// <summary>An opaque wall.</summary>
        public static readonly Ground Wall = new(float.PositiveInfinity, opaque: true);

        /// <summary>A tile with a price, a kind and an opacity.</summary>
        public Ground(float price, int kind = 0, bool opaque = false) => (Price, Kind, Opaque) = (price, kind, opaque);

        /// <summary>What a straight step onto it costs. Infinity is a wall.</summary>
        public float Price { get; }

        /// <summary>Its kind, from 0 to 31, which classes price or ban.</summary>
        public int Kind { get; }

        /// <summary>Whether it blocks sight.</summary>
        public bool Opaque { get; }

        /// <summary>Whether nobody can enter it.</summary>
        public bool IsWall => float.IsPositiveInfinity(Price);
    }

    /// <summary>The tiles to build a <see cref="World"/> from. They are checked when it is built.</summary>
    public sealed unsafe class Terrain
    {
        // Arrays are made here before the library can refuse a size, so a size far past its limit stops here.
        const long MostTiles = 1 << 28;
        readonly List<bp_letter> letters = new();
        readonly List<Fence> fences = new();
        TileBounds bounds;
        byte[]? text, walls, kinds, opaque;
        float[]? prices;

        Terrain() { }

        /// <summary>Plain floor.</summary>
        public Terrain(int width, int height)
        {
            if (width <= 0 || height <= 0)
                throw new BeliefpathException(ErrorKind.Invalid, $"a map of {width} × {height} has no tiles");
            if ((long)width * height > MostTiles)
                throw new BeliefpathException(ErrorKind.Limit, $"a map of {width} × {height} tiles is past the limit");
            bounds = new TileBounds(default, width, height);
        }

        /// <summary>Rows of text, in which <c>#</c> is a wall and <c>.</c> is floor, or a Moving AI map.</summary>
        public static Terrain FromRows(params string[] rows) => FromMap(Encoding.UTF8.GetBytes(string.Join("\n", rows)));

        /// <summary>The bytes of a file that holds a Moving AI map or rows of text, in UTF-8 or in UTF-16 with a byte order mark.</summary>
        public static Terrain FromMap(ReadOnlySpan<byte> file) => file.IsEmpty
            ? throw new BeliefpathException(ErrorKind.Format, "the map is empty")
            : new() { text = file.ToArray() };

        /// <summary>One byte a tile, row by row: 0 is floor, and anything else is a wall.</summary>
        public static Terrain FromWalls(int width, int height, ReadOnlySpan<byte> walls) =>
            new(width, height) { walls = Sized(nameof(walls), width, height, walls) };

        /// <summary>One price a tile, row by row. Infinity is a wall.</summary>
        public static Terrain FromPrices(int width, int height, ReadOnlySpan<float> prices) =>
            new(width, height) { prices = Sized(nameof(prices), width, height, prices) };

        /// <summary>Asks <paramref name="groundAt"/> about every tile of <paramref name="bounds"/>.</summary>
        public static Terrain Sample(TileBounds bounds, Func<Tile, Ground> groundAt)
        {
            var terrain = new Terrain(bounds.Width, bounds.Height).WithOrigin(bounds.Origin);
            terrain.prices = new float[bounds.Area];
            terrain.kinds = new byte[bounds.Area];
            terrain.opaque = new byte[bounds.Area];
            for (int index = 0; index < bounds.Area; index++)
            {
                Ground ground = groundAt(bounds[index]);
                terrain.prices[index] = ground.Price;
                terrain.kinds[index] = ground.Kind == (byte)ground.Kind
                    ? (byte)ground.Kind
                    : throw new BeliefpathException(ErrorKind.Limit, $"tile {bounds[index]}: kinds run from 0 to 31, not to {ground.Kind}");
                terrain.opaque[index] = (byte)(ground.Opaque ? 1 : 0);
            }
            return terrain;
        }

        /// <summary>Moves it so that its top left tile is <paramref name="origin"/>, and returns it.</summary>
        public Terrain WithOrigin(Tile origin)
        {
            bounds = new TileBounds(origin, bounds.Width, bounds.Height);
            return this;
        }

        /// <summary>Says what one more letter of its text stands for, and returns it.</summary>
        public Terrain WithLetter(char letter, Ground ground)
        {
            letters.Add(new bp_letter { letter = letter, price = ground.Price, kind = (uint)ground.Kind, opaque = ground.Opaque.Raw() });
            return this;
        }

        /// <summary>Adds fences between its tiles, and returns it. Of two on one edge, the later counts.</summary>
        public Terrain WithFences(ReadOnlySpan<Fence> more)
        {
            fences.AddRange(more.ToArray());
            return this;
        }

        internal bp_terrain_def Raw(Pins pins)
        {
            bp_terrain_def def;
            NativeObject.Ensure(bp_terrain_def_init(&def, (uint)sizeof(bp_terrain_def)));
            (def.width, def.height, def.origin) = ((uint)bounds.Width, (uint)bounds.Height, bounds.Origin.Raw());
            (def.text_size, def.letter_count) = ((ulong)(text?.Length ?? 0), (uint)letters.Count);
            def.text = pins.Add(text);
            def.walls = pins.Add(walls);
            def.kinds = pins.Add(kinds);
            def.opaque = pins.Add(opaque);
            def.prices = pins.Add(prices);
            def.letters = pins.Add(letters.ToArray());
            def.fences = (bp_fence*)pins.Add(fences.ToArray());
            def.fence_count = (uint)fences.Count;
            return def;
        }

        static T[] Sized<T>(string name, int width, int height, ReadOnlySpan<T> items) => items.Length == width * height
            ? items.ToArray()
            : throw new BeliefpathException(ErrorKind.Invalid, $"{name} has {items.Length} entries, but a map of {width} × {height} needs {width * height}");
    }

    /// <summary>A change to one tile, for <see cref="World.Edit(Edit)"/>.</summary>
    public readonly struct Edit
    {
        internal readonly bp_edit Raw;

        Edit(uint action, Tile tile, float price = 0, int kind = 0) =>
            Raw = new bp_edit { action = action, tile = tile.Raw(), price = price, kind = (uint)kind };

        /// <summary>Makes a wall into clear floor, with the price and the kind that it was last given.</summary>
        public static Edit Dig(Tile tile) => new(BP_EDIT_DIG, tile);

        /// <summary>Makes an opaque wall.</summary>
        public static Edit Wall(Tile tile) => new(BP_EDIT_WALL, tile);

        /// <summary>Sets what a straight step onto the tile costs.</summary>
        public static Edit Price(Tile tile, float price) => new(BP_EDIT_PRICE, tile, price);

        /// <summary>Sets the tile's kind, from 0 to 31.</summary>
        public static Edit Kind(Tile tile, int kind) => new(BP_EDIT_KIND, tile, kind: kind);

        /// <summary>Makes the tile block sight, like tall grass.</summary>
        public static Edit Opaque(Tile tile) => new(BP_EDIT_OPAQUE, tile);

        /// <summary>Lets sight through the tile, like a chasm or a grate.</summary>
        public static Edit Transparent(Tile tile) => new(BP_EDIT_TRANSPARENT, tile);
    }

    /// <summary>One tile of a world.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TileInfo
    {
        readonly bp_tile_info raw;

        /// <summary>What it is.</summary>
        public Ground Ground => new(raw.price, (int)raw.kind, raw.opaque != 0);
        /// <summary>Its region, unless it is a wall.</summary>
        public int? Region => raw.region == BP_NONE ? null : (int)raw.region;
    }
}
