using static Beliefpath.Tests.Check;

namespace Beliefpath.Tests
{
    static class FenceTests
    {
        [Test]
        static void FencesAreBuiltEditedAndReadBack()
        {
            using var world = new World(new Terrain(2, 2).WithFences(new[] { new Fence((1, 0), (0, 0), FenceState.Transparent) }));
            var across = new Query((0, 0), (1, 0));
            Equal(4, world.Plan(across).Count);
            Equal(FenceState.Transparent, world.FenceBetween((0, 0), (1, 0)));
            Equal(new Tile(1, 0), world.Fences()[0].B);

            GateId wicket = world.AddDoor(DoorDef.OnEdges(new Edge((0, 1), (1, 1))));
            world.Close(wicket);
            Equal((true, false), (world.Gate(wicket).OnEdges, world.CanReach(across)));
            world.SetFences(new[] { new Fence((0, 0), (1, 0), FenceState.Absent) });
            Equal((2, 0), (world.Plan(across).Count, world.Fences().Count));
        }
    }
}
