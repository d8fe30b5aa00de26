// Prints C#'s idea of the C ABI as assertions, which scripts/test-csharp hands to the C and Rust compilers.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Beliefpath.Interop;

namespace Beliefpath.Tests
{
    static class Layout
    {
        public static IEnumerable<Type> RawStructs =>
            typeof(Native).Assembly.GetTypes().Where(type => type.IsValueType && !type.IsNested && type.Name.StartsWith("bp_", StringComparison.Ordinal));

        public static FieldInfo[] Fields(Type type) => type.GetFields(BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);

        public static int Print(string language)
        {
            bool rust = language == "rust";
            Console.WriteLine(rust ? "use beliefpath::ffi::*;" : "#include <stddef.h>\n#include \"beliefpath.h\"");
            void Assert(string c, string inRust, object value) => Console.WriteLine(
                rust ? $"const _: () = assert!({inRust} == {value});" : $"_Static_assert({c} == {value}, \"C# disagrees\");");
            foreach (var (name, value) in new[] { (nameof(Native.BP_UNLIMITED), Native.BP_UNLIMITED), (nameof(Native.BP_DEFAULT_MEMORY), Native.BP_DEFAULT_MEMORY) })
                Assert(name, name, $"0x{value:x}");
            foreach (Type type in RawStructs)
            {
                Assert($"sizeof({type.Name})", $"size_of::<{type.Name}>()", Marshal.SizeOf(type));
                foreach (string field in Fields(type).Select(field => field.Name))
                    Assert($"offsetof({type.Name}, {field})", $"std::mem::offset_of!({type.Name}, r#{field})", (long)Marshal.OffsetOf(type, field));
            }
            return 0;
        }
    }
}
