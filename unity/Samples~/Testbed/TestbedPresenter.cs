#nullable enable
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Beliefpath.Samples
{
    /// <summary>
    /// All that the testbed's screen does, without an engine: it finds the files, paces the run, fills a
    /// texture's pixels and writes the CSV. The library runs the experiment and paints it.
    /// </summary>
    public sealed class TestbedPresenter : IDisposable
    {
        const int MostStepsAFrame = 5000;
        float owed;
        bool stale = true, paintedGraph, endTaken;
        (int Width, int Height) painted;

        /// <summary>Prepares every map in <paramref name="folder"/> against every configuration in it.</summary>
        /// <param name="folder">
        /// Searched with its subfolders for maps (*.map, *.map.txt) and configurations (other *.txt). Where it has
        /// none of either, or is empty, the built-in maps or the paper's configurations are used.
        /// </param>
        /// <param name="seed">Overrides each configuration's seed.</param>
        /// <param name="requests">Overrides each configuration's number of requests.</param>
        public TestbedPresenter(string folder = "", ulong? seed = null, int? requests = null)
        {
            var maps = new List<TestbedMap>();
            var configs = new List<TestbedConfig>();
            foreach (string path in FilesIn(folder))
            {
                string file = Path.GetFileName(path);
                if (Ends(path, ".map") || Ends(path, ".map.txt"))
                    maps.Add(new TestbedMap(file[..file.LastIndexOf(".map", StringComparison.OrdinalIgnoreCase)], File.ReadAllBytes(path)));
                else if (Ends(path, ".txt"))
                    configs.Add(TestbedConfig.Read(Path.GetFileNameWithoutExtension(file), File.ReadAllBytes(path)));
            }
            if (folder != "" && maps.Count + configs.Count == 0)
                throw new FileNotFoundException($"{folder} holds no map (*.map, *.map.txt) and no configuration (*.txt)");
            if (configs.Count == 0)
                configs.AddRange(TestbedConfig.Paper());
            foreach (TestbedConfig config in configs)
                (config.Seed, config.Iterations) = (seed ?? config.Seed, requests ?? config.Iterations);
            Testbed = new Testbed(maps, configs);
        }

        public Testbed Testbed { get; }

        /// <summary>How many tiles the character walks in a second.</summary>
        public float Speed { get; set; } = 60;

        public bool Paused { get; set; }

        public bool ShowGraph { get; set; }

        public bool Done { get; private set; }

        /// <summary>RGBA, with the bottom row first, as a Unity texture takes it.</summary>
        public byte[] Pixels { get; private set; } = Array.Empty<byte>();

        /// <summary>The line of text that goes with <see cref="Pixels"/>.</summary>
        public string Caption { get; private set; } = "";

        public void Update(float seconds)
        {
            if (Paused)
                return;
            for (owed = Math.Min(owed + seconds * Speed, MostStepsAFrame); owed >= 1 && !Done; owed--)
                Step();
        }

        /// <summary>True once, when the last run has ended. The results are then due to be saved, whatever was saved before.</summary>
        public bool TakeEnd() => Done && !endTaken && (endTaken = true);

        public void Step() => Note(Testbed.Step());

        public void FinishRequest() => Note(Testbed.FinishRequest());

        public void FinishRun() => Note(Testbed.FinishRun());

        /// <summary>Brings <see cref="Pixels"/> up to date, and says whether they changed.</summary>
        public bool Paint(int width, int height)
        {
            if (!stale && painted == (width, height) && paintedGraph == ShowGraph)
                return false;
            if (Pixels.Length != width * height * 4)
                Pixels = new byte[width * height * 4];
            Testbed.Paint(width, height, ShowGraph, Pixels);
            FlipRows(width * 4);
            Caption = Testbed.Caption;
            (stale, painted, paintedGraph) = (false, (width, height), ShowGraph);
            return true;
        }

        /// <summary>Writes a CSV for each finished run, and their summary. Returns the number of runs.</summary>
        public int SaveCsv(string folder)
        {
            Directory.CreateDirectory(folder);
            int runs = Testbed.Progress.Run;
            for (int run = 0; run < runs; run++)
                File.WriteAllText(Path.Combine(folder, Testbed.FileName(run)), Testbed.Csv(run));
            File.WriteAllText(Path.Combine(folder, "summary.csv"), Testbed.SummaryCsv());
            return runs;
        }

        public void Dispose() => Testbed.Dispose();

        static IEnumerable<string> FilesIn(string folder) => folder == ""
            ? Enumerable.Empty<string>()
            : Directory.GetFiles(folder, "*", SearchOption.AllDirectories).OrderBy(path => path, StringComparer.Ordinal);

        static bool Ends(string path, string suffix) => path.EndsWith(suffix, StringComparison.OrdinalIgnoreCase);

        void Note(TestbedStep step) => (Done, stale) = (step == TestbedStep.Done, true);

        void FlipRows(int size)
        {
            Span<byte> spare = stackalloc byte[size];
            for (int top = 0, bottom = Pixels.Length - size; top < bottom; top += size, bottom -= size)
            {
                Pixels.AsSpan(top, size).CopyTo(spare);
                Pixels.AsSpan(bottom, size).CopyTo(Pixels.AsSpan(top));
                spare.CopyTo(Pixels.AsSpan(bottom));
            }
        }
    }
}
