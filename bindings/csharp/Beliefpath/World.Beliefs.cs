// Belief sets: reading them, planting and forgetting, and hearsay.
#nullable enable
using System;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        /// <summary>Every belief set, agents' own included.</summary>
        public Results<BeliefsId> BeliefSets() => List<BeliefsId>(BP_LIST_BELIEFS);

        /// <summary>What a set believes about a gate, if it knows anything.</summary>
        public Belief? Belief(BeliefsId beliefs, GateId gate)
        {
            bp_belief belief;
            Check(bp_beliefs_get(Handle, beliefs.Bits, gate.Bits, &belief));
            return belief.state == BP_STATE_UNKNOWN ? null : *(Belief*)&belief;
        }

        /// <summary>A set's last sighting of a watched agent, or of a hidden object that it still believes in.</summary>
        public Sighting? Sighting(BeliefsId beliefs, Topic topic)
        {
            bp_sighting sighting;
            Check(bp_beliefs_last_seen(Handle, beliefs.Bits, topic.Bits, &sighting));
            return sighting.seen == 0 ? null : new Sighting(sighting);
        }

        /// <summary>The place and the time of a set's last <see cref="Sighting"/>.</summary>
        public (Tile At, ulong Time)? LastSeen(BeliefsId beliefs, Topic topic) => Sighting(beliefs, topic) is { } last ? (last.At, last.Time) : null;

        /// <summary>Plants a belief about a gate, true or false, as of <paramref name="time"/> or else of now.</summary>
        public void Believe(BeliefsId beliefs, GateId gate, GateState state, ulong? time = null) => Check(time is ulong then
            ? bp_beliefs_believe_as_of(Handle, beliefs.Bits, gate.Bits, (uint)state, then)
            : bp_beliefs_believe(Handle, beliefs.Bits, gate.Bits, (uint)state));
    }
}
