#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Beliefpath
{
    /// <summary>A place on the map. <see cref="Y"/> grows downwards, and both may be negative.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Tile : IEquatable<Tile>
    {
        /// <summary>The column.</summary>
        public readonly int X;

        /// <summary>The row.</summary>
        public readonly int Y;

        /// <summary>The tile at column <paramref name="x"/> and row <paramref name="y"/>.</summary>
        public Tile(int x, int y) => (X, Y) = (x, y);

        /// <summary>Lets a pair such as <c>(3, 4)</c> stand for a tile.</summary>
        public static implicit operator Tile((int X, int Y) pair) => new(pair.X, pair.Y);

        /// <summary>Whether two tiles are the same.</summary>
        public static bool operator ==(Tile left, Tile right) => left.Equals(right);

        /// <summary>Whether two tiles differ.</summary>
        public static bool operator !=(Tile left, Tile right) => !left.Equals(right);

        /// <summary>Gives the column and the row.</summary>
        public void Deconstruct(out int x, out int y) => (x, y) = (X, Y);

        /// <inheritdoc/>
        public bool Equals(Tile other) => X == other.X && Y == other.Y;

        /// <inheritdoc/>
        public override bool Equals(object? other) => other is Tile tile && Equals(tile);

        /// <inheritdoc/>
        public override int GetHashCode() => unchecked(X * 65599 + Y);

        /// <inheritdoc/>
        public override string ToString() => $"({X}, {Y})";
    }

    /// <summary>A rectangle of tiles.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct TileBounds
    {
        /// <summary>The top left tile.</summary>
        public readonly Tile Origin;

        /// <summary>The number of columns.</summary>
        public readonly int Width;

        /// <summary>The number of rows.</summary>
        public readonly int Height;

        /// <summary>The tiles whose top left one is <paramref name="origin"/>.</summary>
        public TileBounds(Tile origin, int width, int height) => (Origin, Width, Height) = (origin, width, height);

        /// <summary>The bottom right tile.</summary>
        public Tile Last => new(Origin.X + Width - 1, Origin.Y + Height - 1);

        /// <summary>The number of tiles.</summary>
        public int Area => checked(Width * Height);

        /// <summary>The tile that comes at <paramref name="index"/> in row-by-row order.</summary>
        public Tile this[int index] => new(Origin.X + index % Width, Origin.Y + index / Width);

        /// <summary>The smallest rectangle that holds both tiles.</summary>
        public static TileBounds Between(Tile a, Tile b) =>
            new((Math.Min(a.X, b.X), Math.Min(a.Y, b.Y)), Math.Abs(a.X - b.X) + 1, Math.Abs(a.Y - b.Y) + 1);

        /// <summary>The smallest rectangle that holds this one and <paramref name="other"/>.</summary>
        public TileBounds Union(TileBounds other) =>
            Width == 0 || Height == 0 ? other
            : other.Width == 0 || other.Height == 0 ? this
            : Between(
                (Math.Min(Origin.X, other.Origin.X), Math.Min(Origin.Y, other.Origin.Y)),
                (Math.Max(Last.X, other.Last.X), Math.Max(Last.Y, other.Last.Y)));

        /// <summary>The rectangle with so many more tiles on each side.</summary>
        public TileBounds Grown(int tiles) => new((Origin.X - tiles, Origin.Y - tiles), Width + 2 * tiles, Height + 2 * tiles);

        /// <summary>Its part that lies inside <paramref name="other"/>, which may be empty.</summary>
        public TileBounds Within(TileBounds other) =>
            other.Clamp(Origin) is var first && Contains(first) ? Between(first, other.Clamp(Last)) : default;

        /// <summary>Whether <paramref name="tile"/> lies inside.</summary>
        public bool Contains(Tile tile) => (uint)(tile.X - Origin.X) < Width && (uint)(tile.Y - Origin.Y) < Height;

        /// <summary>Where <paramref name="tile"/> comes in row-by-row order, or -1 if it lies outside.</summary>
        public int IndexOf(Tile tile) => Contains(tile) ? (tile.Y - Origin.Y) * Width + tile.X - Origin.X : -1;

        /// <summary>The tile inside that is nearest to <paramref name="tile"/>.</summary>
        public Tile Clamp(Tile tile) => new(Math.Clamp(tile.X, Origin.X, Last.X), Math.Clamp(tile.Y, Origin.Y, Last.Y));

        /// <summary>Every tile, row by row, in a new array.</summary>
        public Tile[] ToArray()
        {
            var tiles = new Tile[Area];
            for (int index = 0; index < tiles.Length; index++)
                tiles[index] = this[index];
            return tiles;
        }

        /// <inheritdoc/>
        public override string ToString() => $"{Width} × {Height} tiles from {Origin}";
    }
}
