import { Problem } from "../problem.js";
import { element, showScreen } from "./view.js";

const workerUrl = URL.createObjectURL(
  new Blob([element("worker-source").textContent || ""], { type: "text/javascript" }),
);

/** @param {number} fraction */
function showProgress(fraction) {
  element("progress").setAttribute("value", String(fraction));
  element("progress-text").textContent = `${Math.floor(100 * fraction)}% done`;
}

/**
 * Shows the progress screen while a worker does the job. Returns null if the user cancels.
 * @param {Job} job
 * @param {string} title
 * @param {{ name: string, detail: string }} file
 * @returns {Promise<Outcome | null>}
 */
export async function runJob(job, title, file) {
  element("working-title").textContent = title;
  element("progress").removeAttribute("value");
  element("progress-text").textContent =
    job.kind === "zip" ? "" : "Working out the key. This takes a few seconds on purpose, to slow down guessing.";
  showScreen("working", file);
  const worker = new Worker(workerUrl);
  try {
    return await new Promise((resolve, reject) => {
      element("cancel").onclick = () => resolve(null);
      worker.onerror = (event) => reject(Problem.from(event.message || "its worker did not start"));
      worker.onmessageerror = () => reject(Problem.from("the result was too large"));
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if ("fraction" in data) showProgress(data.fraction);
        else if ("outcome" in data) resolve(data.outcome);
        else reject(new Problem(data.problem.kind, data.problem.message));
      };
      worker.postMessage(job);
    });
  } finally {
    worker.terminate();
  }
}
