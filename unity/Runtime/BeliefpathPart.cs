#nullable enable
using System;
using Beliefpath.Hosting;
using UnityEngine;

namespace Beliefpath.Unity
{
    /// <summary>
    /// A component that is in a world while both are enabled. It joins at the world's next update, or as soon as
    /// either is used, even in an Awake. Its fields are read as it joins, so a script can set them after adding it.
    /// </summary>
    public abstract class BeliefpathPart : MonoBehaviour
    {
        [Tooltip("The world that it is in. Empty for the first enabled one.")]
        public BeliefpathWorld? world;

        internal static readonly Lobby<BeliefpathPart, BeliefpathWorld> Waiting = new((part, to) => part.Wanted == to, (part, to) => part.Admit(to));
        BeliefpathWorld? home;

        /// <summary>The world that it is in, which it joins now if it has not yet.</summary>
        public BeliefpathWorld Home
        {
            get
            {
                if (home == null && Scenery.IsLive(this) && Wanted is BeliefpathWorld wanted)
                {
                    Waiting.Enter(this);
                    _ = wanted.Stage;
                }
                return home != null ? home : throw new InvalidOperationException($"{name} is in no world: it or its BeliefpathWorld is disabled or missing, or the console says why it could not join.");
            }
        }

        internal virtual Topic Topic => default;

        /// <summary>The stage that it is on, or null while it is on none.</summary>
        private protected Stage? Joined => home != null ? home.Running : null;

        private protected BeliefpathWorld? Wanted => world != null ? world : BeliefpathWorld.Main;

        /// <summary>Its world is gone, so it waits for the next.</summary>
        internal void Evict()
        {
            home = null;
            Waiting.Leave(this);
            Waiting.Enter(this);
        }

        /// <summary>Leaves its world if a script has named another.</summary>
        internal void FollowWorld()
        {
            if (world is null || ReferenceEquals(world, home) || world == null)
                return;
            OnDisable();
            OnEnable();
        }

        private protected abstract void Join(BeliefpathWorld to, Stage stage);

        private protected abstract void Leave(Stage stage);

        /// <summary>Unity calls this.</summary>
        protected void OnEnable() => Waiting.Enter(this);

        /// <summary>Unity calls this.</summary>
        protected void OnDisable()
        {
            Waiting.Leave(this);
            if (Joined is Stage stage)
                Leave(stage);
            if (home != null)
                home.Remove(this);
            home = null;
        }

        /// <summary>Unity calls this. Another script may have used the part since it was disabled.</summary>
        protected void OnDestroy() => OnDisable();

        void Admit(BeliefpathWorld to)
        {
            try
            {
                Join(to, to.Stage);
                home = to;
                to.Add(this);
            }
            catch (Exception error) when (error is BeliefpathException or ArgumentException)
            {
                Debug.LogError($"{name} cannot join the world {to.name}: {error.Message}", this);
            }
        }
    }
}
