// Pictures and explanations. Both read the truth, so they are for people's eyes and not for decisions.
#nullable enable
using System;
using System.Collections.Generic;
using System.Linq;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    public sealed unsafe partial class World
    {
        // <twin World.cs>
        /// <summary>A picture of the world as tagged shapes, back to front.</summary>
        public Results<Shape> Draw(in DrawOptions options = default, Results<Shape>? into = null)
        {
            into ??= new(1024);
            bp_draw_def def = options.Raw();
            uint count;
            int code;
            do
            {
                fixed (Shape* shapes = into.Items)
                    code = bp_world_draw(Handle, &def, (bp_shape*)shapes, into.Capacity, &count);
            }
            while (Refill(into, code, count));
            return into;
        }

        /// <summary>Which beliefs bend the path of a query.</summary>
        /// <param name="query">The question.</param>
        /// <param name="who">What the sentence calls the character.</param>
        /// <param name="nameOf">The game's own name for a gate, an object or an agent, or null for a plain one.</param>
        public Explanation Explain(in Query query, string who = "The character", Func<Topic, string?>? nameOf = null)
        {
            using Query.Pinned pinned = query.Pin(out bp_query_def def);
            return Explain(&def, default, who, nameOf);
        }

        /// <summary>Which beliefs bend the path of an agent, for its current order.</summary>
        public Explanation Explain(AgentId agent, string who = "The character", Func<Topic, string?>? nameOf = null) =>
            Explain(null, agent, who, nameOf);

        Explanation Explain(bp_query_def* query, AgentId agent, string who, Func<Topic, string?>? nameOf)
        {
            var found = new Explanation();
            Read((causes, capacity, count) =>
            {
                fixed (bp_explanation* costs = &found.Raw)
                {
                    return query != null
                        ? bp_query_explain(Handle, query, costs, (bp_cause*)causes, capacity, count)
                        : bp_agent_explain(Handle, agent.Bits, costs, (bp_cause*)causes, capacity, count);
                }
            }, found);

            using var pins = new Pins();
            var names = new List<bp_topic_name>();
            foreach (Topic topic in found.SelectMany(cause => new[] { cause.Topic, cause.Teller }).Distinct())
            {
                if (topic.Bits != 0 && nameOf?.Invoke(topic) is string name)
                    names.Add(new bp_topic_name { topic = topic.Bits, name = pins.Text(name) });
            }
            byte* subject = pins.Text(who);
            bp_topic_name* first = pins.Add(names.ToArray());
            found.Sentence = ReadText((text, capacity, count) => query != null
                ? bp_query_explain_text(Handle, query, subject, first, (uint)names.Count, text, capacity, count)
                : bp_agent_explain_text(Handle, agent.Bits, subject, first, (uint)names.Count, text, capacity, count));
            return found;
        }
        // </twin>
    }
}
