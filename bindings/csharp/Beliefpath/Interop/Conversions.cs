// Values as the C ABI takes them and gives them back.
#nullable enable
using System;
using System.Collections.Generic;
using System.Numerics;
using System.Runtime.InteropServices;
using static Beliefpath.Interop.Native;

namespace Beliefpath.Interop
{
    static unsafe partial class Native
    {
        // The generator cannot read constants as large as these.
        internal const ulong BP_UNLIMITED = ulong.MaxValue;
        internal const ulong BP_DEFAULT_MEMORY = ulong.MaxValue - 1;
    }

    static unsafe class Conversions
    {
        public static bp_tile Raw(this Tile tile) => new() { x = tile.X, y = tile.Y };

        public static bp_point Raw(this Vector2 point) => new() { x = point.X, y = point.Y };

        public static bp_point3 Raw(this Vector3 vector) => new() { x = vector.X, y = vector.Y, z = vector.Z };

        public static uint Raw(this bool flag) => flag ? 1u : 0;

        public static Tile Tile(this bp_tile tile) => new(tile.x, tile.y);

        public static Vector2 Vector(this bp_point point) => new(point.x, point.y);

        public static Vector3 Vector(this bp_point3 point) => new(point.x, point.y, point.z);

        public static (int, int)? Regions(this bp_gate_info gate) =>
            gate.regions[0] == BP_NONE ? null : ((int)gate.regions[0], (int)gate.regions[1]);

        /// <summary>Refuses a negative count here, where the library would take it for a huge one.</summary>
        public static uint Unsigned(this int number, string name) => (uint)Unsigned((long)number, name);

        public static ulong Unsigned(this long number, string name) => number >= 0
            ? (ulong)number
            : throw new BeliefpathException(ErrorKind.Invalid, $"{name} is {number}, and must not be negative");

        /// <summary>Refuses a negative length here, where the library would take -1 for one that is not set.</summary>
        public static float Unsigned(this float number, string name) => number >= 0
            ? number
            : throw new BeliefpathException(ErrorKind.Invalid, $"{name} is {number}, and must be 0 or more");

        public static ulong OrUnlimited(this long? number, string name) => number?.Unsigned(name) ?? BP_UNLIMITED;

        public static int Signed(this uint number) => (int)Math.Min(number, int.MaxValue);

        public static long? Limit(this ulong number) => number > long.MaxValue ? null : (long)number;

        public static uint Key(this uint key) => key != BP_NONE
            ? key
            : throw new BeliefpathException(ErrorKind.Invalid, $"a key must be less than {BP_NONE}");
    }

    /// <summary>Keeps the arrays that a def points to in place, for the length of one call.</summary>
    sealed unsafe class Pins : IDisposable
    {
        readonly List<GCHandle> pinned = new();

        public T* Add<T>(T[]? items) where T : unmanaged
        {
            if (items == null || items.Length == 0)
                return null;
            pinned.Add(GCHandle.Alloc(items, GCHandleType.Pinned));
            return (T*)pinned[^1].AddrOfPinnedObject();
        }

        public byte* Text(string text) => Add(System.Text.Encoding.UTF8.GetBytes(text + "\0"));

        public void Dispose() => pinned.ForEach(handle => handle.Free());
    }
}
