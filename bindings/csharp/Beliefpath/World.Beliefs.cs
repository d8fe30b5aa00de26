// Belief sets: reading them, planting and forgetting, and hearsay.
#nullable enable
using System;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        /// <summary>Adds a belief set that knows nothing yet: for queries, or for a team to share.</summary>
        public BeliefsId AddBeliefs()
        {
            ulong id;
            Check(bp_beliefs_add(Handle, &id));
            return new(id);
        }

        /// <summary>Removes a belief set that no agent uses.</summary>
        public void RemoveBeliefs(BeliefsId beliefs) => Check(bp_beliefs_remove(Handle, beliefs.Bits));

        /// <summary>Every belief set, agents' own included.</summary>
        public Results<BeliefsId> BeliefSets() => List<BeliefsId>(BP_LIST_BELIEFS);

        /// <summary>What a set believes about a gate, if it knows anything.</summary>
        public Belief? Belief(BeliefsId beliefs, GateId gate)
        {
            bp_belief belief;
            Check(bp_beliefs_get(Handle, beliefs.Bits, gate.Bits, &belief));
            return belief.state == BP_STATE_UNKNOWN ? null : *(Belief*)&belief;
        }

        /// <summary>All that a set believes about gates.</summary>
        public Results<Belief> Beliefs(BeliefsId beliefs) =>
            Read<Belief>((all, capacity, count) => bp_beliefs_get_all(Handle, beliefs.Bits, (bp_belief*)all, capacity, count));

        /// <summary>A set's last sighting of a watched agent, or of a hidden object that it still believes in.</summary>
        public Sighting? Sighting(BeliefsId beliefs, Topic topic)
        {
            bp_sighting sighting;
            Check(bp_beliefs_last_seen(Handle, beliefs.Bits, topic.Bits, &sighting));
            return sighting.seen == 0 ? null : new Sighting(sighting);
        }

        /// <summary>The place and the time of a set's last <see cref="Sighting"/>.</summary>
        public (Tile At, ulong Time)? LastSeen(BeliefsId beliefs, Topic topic) => Sighting(beliefs, topic) is { } last ? (last.At, last.Time) : null;

        /// <summary>The memory that a belief set takes, in bytes.</summary>
        public long BeliefBytes(BeliefsId beliefs)
        {
            ulong bytes;
            Check(bp_beliefs_get_bytes(Handle, beliefs.Bits, &bytes));
            return (long)bytes;
        }

        /// <summary>Lets a set perceive the truth about one thing now: for a game with senses of its own.</summary>
        public void Observe(BeliefsId beliefs, Topic topic) => Check(bp_beliefs_observe(Handle, beliefs.Bits, topic.Bits));

        /// <summary>Plants a belief about a gate, true or false, as of <paramref name="time"/> or else of now.</summary>
        public void Believe(BeliefsId beliefs, GateId gate, GateState state, ulong? time = null) => Check(time is ulong then
            ? bp_beliefs_believe_as_of(Handle, beliefs.Bits, gate.Bits, (uint)state, then)
            : bp_beliefs_believe(Handle, beliefs.Bits, gate.Bits, (uint)state));

        /// <summary>Plants the belief, true or false, that an agent or a hidden object is at a tile now.</summary>
        public void BelieveAt(BeliefsId beliefs, Topic topic, Tile at) => Check(bp_beliefs_believe_at(Handle, beliefs.Bits, topic.Bits, at.X, at.Y));

        /// <summary>Drops one belief.</summary>
        public void Forget(BeliefsId beliefs, Topic topic) => Check(bp_beliefs_forget(Handle, beliefs.Bits, topic.Bits));

        /// <summary>Drops the beliefs from before <paramref name="time"/>.</summary>
        public void ForgetBefore(BeliefsId beliefs, ulong time) => Check(bp_beliefs_forget_before(Handle, beliefs.Bits, time));

        /// <summary>Drops every belief.</summary>
        public void ForgetAll(BeliefsId beliefs) => Check(bp_beliefs_forget_all(Handle, beliefs.Bits));

        /// <summary>Makes a set's beliefs expire at this age, by the world's clock, or with null never.</summary>
        public void SetLifetime(BeliefsId beliefs, long? lifetime) =>
            Check(bp_beliefs_set_lifetime(Handle, beliefs.Bits, lifetime.OrUnlimited(nameof(lifetime))));

        /// <summary>One agent tells another all that it believes. The newer belief wins. Returns how many were taken on.</summary>
        public int Tell(AgentId from, AgentId to)
        {
            uint taken;
            Check(bp_agent_tell(Handle, from.Bits, to.Bits, &taken));
            return (int)taken;
        }

        /// <summary>One agent tells another what it believes about <paramref name="topics"/>.</summary>
        public int Tell(AgentId from, AgentId to, ReadOnlySpan<Topic> topics)
        {
            uint taken;
            fixed (Topic* first = topics)
                Check(bp_agent_tell_about(Handle, from.Bits, to.Bits, (ulong*)first, (uint)topics.Length, &taken));
            return (int)taken;
        }

        /// <summary>Passes all beliefs from one set to another, as telling does.</summary>
        public int Share(BeliefsId from, BeliefsId to)
        {
            uint taken;
            Check(bp_beliefs_share(Handle, from.Bits, to.Bits, &taken));
            return (int)taken;
        }

        /// <summary>Passes the beliefs about <paramref name="topics"/> from one set to another.</summary>
        public int Share(BeliefsId from, BeliefsId to, ReadOnlySpan<Topic> topics)
        {
            uint taken;
            fixed (Topic* first = topics)
                Check(bp_beliefs_share_about(Handle, from.Bits, to.Bits, (ulong*)first, (uint)topics.Length, &taken));
            return (int)taken;
        }

        /// <summary>One belief set, as bytes.</summary>
        public byte[] SaveBeliefs(BeliefsId beliefs) =>
            ReadBytes((bytes, capacity, count) => bp_beliefs_save(Handle, beliefs.Bits, bytes, capacity, count));

        /// <summary>Adds the belief set that <see cref="SaveBeliefs"/> wrote, here or in another world on the same level.</summary>
        public BeliefsId LoadBeliefs(ReadOnlySpan<byte> save)
        {
            ulong id;
            fixed (byte* bytes = save)
                Check(bp_beliefs_load(Handle, bytes, (ulong)save.Length, &id));
            return new(id);
        }
    }
}
