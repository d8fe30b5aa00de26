#nullable enable
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>Something in the way, such as a crate. Only those who see it know that it has come, moved or gone.</summary>
    [AddComponentMenu("Beliefpath/Obstacle")]
    public sealed class BeliefpathObstacle : BeliefpathGate
    {
        [Tooltip("The box that it fills, before the transform's scale. A thin one on the line between tiles lies on their edges.")]
        public Vector3 size = Vector3.one;
        [Tooltip("Whether characters see past it.")]
        public bool transparent;

        Obstacle obstacle = null!;

        private protected override void Join(BeliefpathWorld to, Stage stage)
        {
            obstacle = new Obstacle(stage, Scenery.SlabOf(transform, size), transparent);
            gate = obstacle.Id;
        }

        void Update()
        {
            if (Joined == null)
                return;
            obstacle.Follow(Scenery.SlabOf(transform, size));
            if (obstacle.Id == gate)
                return;
            Home.Remove(this);
            gate = obstacle.Id;
            Home.Add(this);
        }

        void OnDrawGizmosSelected() => StageGizmos.DrawBox(transform, size);
    }
}
