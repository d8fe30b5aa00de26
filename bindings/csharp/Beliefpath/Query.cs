#nullable enable
using System;
using System.Buffers;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>What a question takes the gates, obstacles and hidden objects to be. The default is the truth.</summary>
    public readonly struct Knowledge
    {
        /// <summary>What they are, as any other pathfinder would.</summary>
        public static readonly Knowledge Truth = default;

        /// <summary>What a character that has seen nothing assumes.</summary>
        public static readonly Knowledge Nothing = new(BP_KNOWLEDGE_NOTHING, default);

        internal readonly uint Source;
        internal readonly BeliefsId Beliefs;

        internal Knowledge(uint source, BeliefsId beliefs) => (Source, Beliefs) = (source, beliefs);

        /// <summary>What a belief set holds.</summary>
        public static implicit operator Knowledge(BeliefsId beliefs) => beliefs.IsNull
            ? throw new BeliefpathException(ErrorKind.Handle, "the belief set is null: to plan under the truth, say Knowledge.Truth")
            : new(BP_KNOWLEDGE_TRUTH, beliefs);
    }

    // <twin Types.cs>
    // It is a struct, so asking makes no garbage.
    public partial struct Query
    {
        /// <summary>More goals that would do as well. The cheapest of all is taken.</summary>
        public ReadOnlyMemory<Tile> OrTo;
        /// <summary>What is known: the truth, unless a <see cref="BeliefsId"/> is given.</summary>
        public Knowledge Knowledge;
        /// <summary>The keys that it holds.</summary>
        public ReadOnlyMemory<uint> Keys;

        /// <summary>The way from one tile to another, in fast mode.</summary>
        public Query(Tile from, Tile to, Knowledge knowledge = default) : this() => (From, To, Knowledge) = (from, to, knowledge);

        /// <summary>The way that <paramref name="agent"/> would take from where it stands.</summary>
        public static Query For(AgentId agent, Tile to) => new() { Agent = agent, To = to };

        /// <summary>Writes the query as the C ABI takes it. It is valid until the result is disposed of.</summary>
        internal readonly unsafe Pinned Pin(out bp_query_def def)
        {
            def = Defaults.Query;
            CopyTo(ref def);
            (def.knowledge, def.beliefs) = (Knowledge.Source, Knowledge.Beliefs.Bits);
            (def.or_to_count, def.key_count) = ((uint)OrTo.Length, (uint)Keys.Length);
            var pinned = new Pinned { OrTo = OrTo.IsEmpty ? default : OrTo.Pin(), Keys = Keys.IsEmpty ? default : Keys.Pin() };
            def.or_to = (bp_tile*)pinned.OrTo.Pointer;
            def.keys = (uint*)pinned.Keys.Pointer;
            return pinned;
        }

        internal struct Pinned : IDisposable
        {
            public MemoryHandle OrTo, Keys;

            public void Dispose()
            {
                OrTo.Dispose();
                Keys.Dispose();
            }
        }

        static unsafe class Defaults
        {
            public static readonly bp_query_def Query = Ask();

            static bp_query_def Ask()
            {
                bp_query_def def;
                NativeObject.Ensure(bp_query_def_init(&def, (uint)sizeof(bp_query_def)));
                return def;
            }
        }
    }
    // </twin>
}
