#nullable enable
using System;
using Beliefpath.Interop;
using static Beliefpath.Interop.Native;

namespace Beliefpath
{
    /// <summary>A map for the testbed.</summary>
    public sealed class TestbedMap
    {
        /// <summary>A map that results call <paramref name="name"/>, from the bytes of a Moving AI map or rows of text.</summary>
        public TestbedMap(string name, byte[] file) => (Name, File) = (name, file);

        internal string Name { get; }

        internal byte[] File { get; }
    }

    public sealed unsafe partial class TestbedConfig
    {
        bp_testbed_config raw;

        /// <summary>The paper's W4R1.</summary>
        public TestbedConfig()
        {
            NativeObject.CheckVersion();
            fixed (bp_testbed_config* def = &raw)
                NativeObject.Ensure(bp_testbed_config_init(def, (uint)sizeof(bp_testbed_config)));
        }

        /// <summary>What results call it. By default, the paper's name for its window and radius.</summary>
        public string? Name { get; set; }

        /// <summary>The paper's configurations.</summary>
        public static TestbedConfig[] Paper()
        {
            var all = new TestbedConfig[BP_TESTBED_PAPER_CONFIGS];
            for (uint index = 0; index < all.Length; index++)
            {
                all[index] = new();
                fixed (bp_testbed_config* def = &all[index].raw)
                    NativeObject.Ensure(bp_testbed_config_from_paper(index, def, (uint)sizeof(bp_testbed_config)));
            }
            return all;
        }

        /// <summary>Reads the bytes of a file in the original testbed's format.</summary>
        public static TestbedConfig Read(string name, ReadOnlySpan<byte> file)
        {
            var config = new TestbedConfig { Name = name };
            using var pins = new Pins();
            fixed (byte* text = file)
            fixed (bp_testbed_config* def = &config.raw)
            {
                int code = bp_testbed_config_from_text(pins.Text(name), text, (ulong)file.Length, def, (uint)sizeof(bp_testbed_config));
                if (code != BP_OK)
                    throw NativeObject.LastError(code, place: $"{name}: ");
            }
            return config;
        }

        internal bp_testbed_config Raw(Pins pins)
        {
            bp_testbed_config def = raw;
            def.name = Name == null ? null : pins.Text(Name);
            return def;
        }
    }
}
