#nullable enable
using System;
using System.IO;
using UnityEngine;

namespace Beliefpath.Samples
{
    /// <summary>The experiment of Aversa and Vassos. Add it to an empty object and press Play.</summary>
    public sealed class TestbedSample : MonoBehaviour
    {
        const int Width = 960, Height = 600;
        const float Bar = 2 * ButtonRow.Height;

        [Tooltip("A folder of the original testbed's maps and configurations. Empty for the built-in ones. Restart reads it again.")]
        public string folder = "";

        [Tooltip("Where the CSV files go. Empty for a folder under Application.persistentDataPath.")]
        public string outputFolder = "";

        readonly SampleBar bar = new();
        TestbedPresenter? presenter;
        Texture2D? texture;
        string message = "";

        void Awake()
        {
            void Add(Func<string> label, Action<TestbedPresenter> act, char letter = default) => bar.Add(label, () =>
            {
                if (presenter != null)
                    act(presenter);
            }, letter);

            bar.Add(() => "Restart", () => Attempt(Restart));
            Add(() => "Graph (G)", shown => shown.ShowGraph = !shown.ShowGraph, 'G');
            Add(() => presenter?.Paused == true ? "Go on" : "Pause", shown => shown.Paused = !shown.Paused);
            Add(() => "Step", shown => shown.Step());
            Add(() => "Finish request", shown => shown.FinishRequest());
            Add(() => "Finish run", shown => shown.FinishRun());
            Add(() => "Save CSV", _ => Attempt(Save));
            Add(() => "Slower", shown => shown.Speed = Math.Max(shown.Speed / 2, 5));
            Add(() => "Faster", shown => shown.Speed = Math.Min(shown.Speed * 2, 2000));
            useGUILayout = false;
        }

        void OnEnable()
        {
            texture = new Texture2D(Width, Height, TextureFormat.RGBA32, false);
            Attempt(Restart);
        }

        void OnDisable()
        {
            presenter?.Dispose();
            presenter = null;
            Destroy(texture);
        }

        void Update()
        {
            bar.Update();
            if (presenter == null || texture == null)
                return;
            presenter.Update(Time.deltaTime);
            if (presenter.TakeEnd())
                Attempt(Save);
            if (presenter.Paint(Width, Height))
            {
                texture.SetPixelData(presenter.Pixels, 0);
                texture.Apply();
            }
        }

        void OnGUI()
        {
            bar.Draw();
            GUI.Label(new Rect(4, ButtonRow.Height, Screen.width, ButtonRow.Height), presenter?.Caption ?? "");
            GUI.DrawTexture(new Rect(0, Bar, Screen.width, Screen.height - 2 * Bar), texture, ScaleMode.ScaleToFit);
            GUI.Label(new Rect(4, Screen.height - Bar, Screen.width, Bar), message);
        }

        string Restart()
        {
            var next = new TestbedPresenter(folder.Trim());
            presenter?.Dispose();
            presenter = next;
            return "";
        }

        string Save()
        {
            string to = outputFolder != "" ? outputFolder : Path.Combine(Application.persistentDataPath, "testbed");
            return $"Saved {presenter?.SaveCsv(to)} finished runs in {to}";
        }

        void Attempt(Func<string> action)
        {
            try
            {
                message = action();
            }
            catch (Exception error) when (error is BeliefpathException or IOException or UnauthorizedAccessException or ArgumentException)
            {
                message = error.Message;
            }
        }
    }
}
