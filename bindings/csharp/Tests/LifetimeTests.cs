using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Threading;
using System.Threading.Tasks;
using Beliefpath.Interop;
using static Beliefpath.Tests.Check;
using static Beliefpath.Tests.Maps;

namespace Beliefpath.Tests
{
    static class LifetimeTests
    {
        static unsafe bool Exists(ulong world)
        {
            ulong hash;
            return Native.bp_world_state_hash(world, &hash) == Native.BP_OK;
        }

        [Test]
        static void UseAfterDisposeThrows()
        {
            World world = Ring();
            using Search search = world.StartSearch(new Query(West, East));
            ulong handle = world.Handle;
            world.Dispose();
            world.Dispose();
            That(!Exists(handle), "the native world is freed");
            Throws<ObjectDisposedException>(() => world.Path(West, East));
            Throws<ObjectDisposedException>(world.Step);
            Throws<ObjectDisposedException>(() => search.Advance(10));
        }

        [Test]
        static void AStaleOrForeignHandleThrows()
        {
            using World world = Ring(), other = Ring();
            AgentId gone = world.AddAgent(new AgentDef(West));
            world.RemoveAgent(gone);
            AgentId heir = world.AddAgent(new AgentDef(West));
            other.AddAgent(new AgentDef(West));
            Refused(ErrorKind.Handle, "agent", () => world.Agent(gone));
            Refused(ErrorKind.Handle, "agent", () => other.Agent(heir));
            Refused(ErrorKind.Handle, "gate", () => world.Open(new GateId(heir.Bits)));
            Refused(ErrorKind.Handle, "null", () => world.Open(default));
        }

        [Test]
        static void TheCollectorFreesForgottenWorlds()
        {
            // Mono scans stacks conservatively, so the worlds are made on a thread that is gone by then.
            ulong[] handles = Array.Empty<ulong>();
            var maker = new Thread(() => handles = Enumerable.Range(0, 50).Select(_ => Ring().Handle).ToArray());
            maker.Start();
            maker.Join();
            for (int round = 0; round < 100 && handles.Any(Exists); round++)
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
                Thread.Sleep(10);
            }
            Equal((50, 0), (handles.Length, handles.Count(Exists)));
        }

        [Test]
        static void DisposeAllFreesEveryWorld()
        {
            World[] worlds = { Ring(), Ring() };
            ulong handle = worlds[0].Handle;
            NativeObject.DisposeAll();
            Equal((true, false, 0), (worlds.All(world => world.IsDisposed), Exists(handle), NativeObject.LiveCount));
        }

        [Test]
        static void DisposingDuringQueriesOnlyEndsThem()
        {
            World world = Pillars(64);
            using var busy = new ManualResetEventSlim();
            Task asking = Task.Run(() =>
            {
                for (var plan = new Plan(); ; busy.Set())
                    world.Path((0, 0), (63, 63), plan);
            });
            That(busy.Wait(60_000), "the queries have begun");
            world.Dispose();
            Exception? end = Throws<AggregateException>(asking.Wait).InnerException;
            That(end is ObjectDisposedException or BeliefpathException { Kind: ErrorKind.Handle }, $"{end} says that the world is gone");
        }

        [Test]
        static void AnOlderLibraryIsRefused() => Refused(ErrorKind.Version, "ABI version 0", () => NativeObject.CheckVersion(0));

        [Test]
        static void EveryDeclaredFunctionIsInTheLibrary() =>
            Array.ForEach(typeof(Native).GetMethods(BindingFlags.Static | BindingFlags.NonPublic), Marshal.Prelink);

        [Test]
        static void PublicStructsAreLaidOutAsTheRawOnes()
        {
            Equal(Marshal.SizeOf<bp_tile>(), Marshal.SizeOf<Tile>());
            Equal(Marshal.OffsetOf<bp_tile>("y"), Marshal.OffsetOf<Tile>("Y"));
            Type[] wrappers = typeof(World).Assembly.GetExportedTypes()
                .Where(type => type.IsValueType && Layout.Fields(type).Any(field => Layout.RawStructs.Contains(field.FieldType))).ToArray();
            That(wrappers.Contains(typeof(WorldEvent)) && wrappers.Contains(typeof(Edit)));
            // An order is copied to the library, and never lent.
            foreach (Type wrapper in wrappers.Where(type => type != typeof(Order) && type != typeof(MeshOrder)))
                Equal((wrapper, Marshal.SizeOf(Layout.Fields(wrapper).Single().FieldType)), (wrapper, Marshal.SizeOf(wrapper)));
        }
    }
}
