#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;

namespace Beliefpath
{
    /// <summary>
    /// A list that the library fills. It grows to fit and never shrinks, so a call that is handed the same one
    /// each frame makes no garbage.
    /// </summary>
    public class Results<T> : IReadOnlyList<T> where T : unmanaged
    {
        internal T[] Items;

        /// <summary>An empty list, with room for <paramref name="capacity"/> items.</summary>
        public Results(int capacity = 64) => Items = new T[capacity];

        /// <summary>The number of items.</summary>
        public int Count { get; internal set; }

        /// <summary>The items, until the list is filled again.</summary>
        public ReadOnlySpan<T> Span => new(Items, 0, Count);

        internal uint Capacity => (uint)Items.Length;

        /// <inheritdoc/>
        public T this[int index] => Span[index];

        /// <summary>Goes through the items without allocating.</summary>
        public ArraySegment<T>.Enumerator GetEnumerator() => new ArraySegment<T>(Items, 0, Count).GetEnumerator();

        /// <summary>A copy of the items.</summary>
        public T[] ToArray() => Span.ToArray();

        IEnumerator<T> IEnumerable<T>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        internal void Add(T item)
        {
            if (Count == Items.Length)
                Array.Resize(ref Items, 2 * Count + 1);
            Items[Count++] = item;
        }

        internal void Reserve(int count) => Items = new T[Math.Max(count, (int)Math.Min(2L * Items.Length, 1 << 28))];
    }
}
