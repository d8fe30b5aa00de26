#nullable enable
using System;
using System.Buffers;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>How hard a search tries.</summary>
    public enum Mode : uint
    {
        /// <summary>Within about 1% of the cheapest path, and much faster.</summary>
        Fast = BP_MODE_FAST,
        /// <summary>A cheapest path.</summary>
        Exact = BP_MODE_EXACT,
    }

    /// <summary>How a character feels about gates that it knows nothing of.</summary>
    public enum Disposition : uint
    {
        /// <summary>It takes them to be open.</summary>
        Optimist = BP_DISPOSITION_OPTIMIST,
        /// <summary>It pays a surcharge for them.</summary>
        Cautious = BP_DISPOSITION_CAUTIOUS,
        /// <summary>It pays a surcharge for those that it knows.</summary>
        Explorer = BP_DISPOSITION_EXPLORER,
    }

    /// <summary>Which tiles of a path are given.</summary>
    public enum PathForm : uint
    {
        /// <summary>Every tile from the start to the end.</summary>
        Tiles = BP_FORM_TILES,
        /// <summary>The start, the end, and the tiles where it turns or meets a link or a key.</summary>
        Corners = BP_FORM_CORNERS,
        /// <summary>Waypoints at any angle, for a character that moves freely.</summary>
        AnyAngle = BP_FORM_ANY_ANGLE,
        /// <summary>None: only the status and the cost.</summary>
        None = BP_FORM_NONE,
    }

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

    /// <summary>A question about the way from one tile to another. It is a struct, so asking makes no garbage.</summary>
    public struct Query
    {
        /// <summary>The start. A character can step off a wall or out of a shut door.</summary>
        public Tile From;
        /// <summary>The goal.</summary>
        public Tile To;
        /// <summary>More goals that would do as well. The cheapest of all is taken.</summary>
        public ReadOnlyMemory<Tile> OrTo;
        /// <summary>Any tile within this many steps of a goal will do, if the goal is in sight from there or is a wall.</summary>
        public int Within;
        /// <summary>Whether <see cref="Within"/> ignores walls and shut doors.</summary>
        public bool ThroughWalls;
        /// <summary>With no way to a goal, whether to go as near as there is one.</summary>
        public bool Partial;
        /// <summary>What is known: the truth, unless a <see cref="BeliefsId"/> is given.</summary>
        public Knowledge Knowledge;
        /// <summary>Fast or exact.</summary>
        public Mode Mode;
        /// <summary>Which tiles of the path are given.</summary>
        public PathForm Form;
        /// <summary>How the character moves. By default it has size 1 and pays every tile's own price.</summary>
        public ClassId Class;
        /// <summary>Its tastes.</summary>
        public ProfileId Profile;
        /// <summary>The agent that asks, for a path preview. Its own tile, beliefs, mode, class, profile, disposition and keys are used.</summary>
        public AgentId Agent;
        /// <summary>How it feels about gates that it knows nothing of.</summary>
        public Disposition Disposition;
        /// <summary>What the disposition adds for a gate, in tiles. Null keeps the library's default.</summary>
        public float? Surcharge;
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
            (def.from, def.to) = (From.Raw(), To.Raw());
            (def.knowledge, def.beliefs, def.agent) = (Knowledge.Source, Knowledge.Beliefs.Bits, Agent.Bits);
            (def.mode, def.form, def.class_id, def.profile) = ((uint)Mode, (uint)Form, Class.Bits, Profile.Bits);
            (def.within, def.through_walls, def.partial) = (Within.Unsigned(nameof(Within)), ThroughWalls.Raw(), Partial.Raw());
            (def.disposition, def.surcharge) = ((uint)Disposition, Surcharge ?? def.surcharge);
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
}
