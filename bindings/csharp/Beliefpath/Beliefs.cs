#nullable enable
using System;
using System.Runtime.InteropServices;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>How a belief was come by.</summary>
    public enum Source : uint
    {
        /// <summary>The character, or one of its team, perceived it.</summary>
        Seen = BP_SOURCE_SEEN,
        /// <summary>Another agent passed it on.</summary>
        Told = BP_SOURCE_TOLD,
        /// <summary>The game planted it, or passed it on from a belief set.</summary>
        Planted = BP_SOURCE_PLANTED,
    }

    /// <summary>What a character believes about one gate.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Belief
    {
        readonly bp_belief raw;

        /// <summary>The gate.</summary>
        public GateId Gate => new(raw.gate);
        /// <summary>The state that it believes the gate to be in.</summary>
        public GateState State => (GateState)raw.state;
        /// <summary>When the gate was seen so, by the world's clock. An old time may be rounded down.</summary>
        public ulong Time => raw.time;
        /// <summary>How it came to believe so.</summary>
        public Source Source => (Source)raw.source;
        /// <summary>Who told it, if anyone did.</summary>
        public AgentId Teller => new(raw.teller);
    }

    /// <summary>Where a character believes an agent or a hidden object to have been.</summary>
    public readonly struct Sighting
    {
        readonly bp_sighting raw;

        internal Sighting(in bp_sighting raw) => this.raw = raw;

        /// <summary>The tile.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>When it was seen there, by the world's clock.</summary>
        public ulong Time => raw.time;
        /// <summary>How the character came to believe so.</summary>
        public Source Source => (Source)raw.source;
        /// <summary>Who told it, if anyone did.</summary>
        public AgentId Teller => new(raw.teller);
        /// <summary>Whether a chaser has since found the place empty.</summary>
        public bool Gone => raw.gone != 0;
    }

    /// <summary>What a belief is about. A gate, an object or an agent converts to one.</summary>
    public readonly struct Topic : IEquatable<Topic>
    {
        internal readonly ulong Bits;

        internal Topic(ulong bits) => Bits = bits;

        /// <summary>Whether this gate is open.</summary>
        public static implicit operator Topic(GateId gate) => new(gate.Bits);

        /// <summary>Where this hidden object is.</summary>
        public static implicit operator Topic(ObjectId id) => new(id.Bits);

        /// <summary>Where this agent is.</summary>
        public static implicit operator Topic(AgentId agent) => new(agent.Bits);

        /// <inheritdoc/>
        public bool Equals(Topic other) => Bits == other.Bits;

        /// <inheritdoc/>
        public override bool Equals(object? other) => other is Topic topic && Equals(topic);

        /// <inheritdoc/>
        public override int GetHashCode() => Bits.GetHashCode();
    }

    /// <summary>What a character has wrong, or what rightly leaves it no way.</summary>
    public enum Mistake : uint
    {
        /// <summary>It takes a gate on its path to be open, and it is shut.</summary>
        ThinksOpen = BP_MISTAKE_THINKS_OPEN,
        /// <summary>It takes a gate on the true path to be shut, and it is open or gone.</summary>
        ThinksClosed = BP_MISTAKE_THINKS_CLOSED,
        /// <summary>It takes a hidden object to be where it is not.</summary>
        ThinksAt = BP_MISTAKE_THINKS_AT,
        /// <summary>It does not know of a hidden object.</summary>
        Unaware = BP_MISTAKE_UNAWARE,
        /// <summary>No mistake: it has no way because of this gate, which is truly shut.</summary>
        KnowsShut = BP_MISTAKE_KNOWS_SHUT,
    }

    /// <summary>One belief, or want of one, that bends a path.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public readonly struct Cause
    {
        readonly bp_cause raw;

        /// <summary>The gate or the object that it is about.</summary>
        public Topic Topic => new(raw.topic);
        /// <summary>What is wrong with it.</summary>
        public Mistake Mistake => (Mistake)raw.mistake;
        /// <summary>For <see cref="Mistake.ThinksAt"/>: the tile.</summary>
        public Tile At => raw.at.Tile();
        /// <summary>When it was seen, unless it is only an assumption.</summary>
        public ulong? Time => raw.learned != 0 ? raw.time : null;
        /// <summary>How it was come by, unless it is only an assumption.</summary>
        public Source? Source => raw.learned != 0 ? (Source)raw.source : null;
        /// <summary>Who told it, if anyone did.</summary>
        public AgentId Teller => new(raw.teller);
    }

    /// <summary>Which beliefs make a path differ from the one that the truth would give. If none does, the list is empty, or names the shut gates that leave no way.</summary>
    public sealed class Explanation : Results<Cause>
    {
        internal bp_explanation Raw;

        internal Explanation() : base(8) { }

        /// <summary>What the character expects its path to cost. Infinity if it has none.</summary>
        public double BelievedCost => Raw.believed_cost;
        /// <summary>What the path under the truth costs. Infinity if there is none.</summary>
        public double TrueCost => Raw.true_cost;
        /// <summary>The explanation in words.</summary>
        public string Sentence { get; internal set; } = "";

        /// <inheritdoc/>
        public override string ToString() => Sentence;
    }
}
