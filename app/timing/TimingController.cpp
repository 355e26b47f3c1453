#include "app/timing/TimingController.h"

#include "app/common/BenchJson.h"
#include "app/document/Failure.h"
#include "app/timing/BenchCsv.h"
#include "decoder/platform/OutputFile.h"
#include "decoder/platform/Provenance.h"
#include "widgets/common/Wording.h"
#include "widgets/timing/TimingPanel.h"

#include <QBuffer>
#include <QFileDialog>

namespace unspool {
namespace {

using Source = TimingPanel::Source;

/// Keeps a run on a huge stream to seconds, rather than minutes.
constexpr u64 kSlowLimit = 256 * kMiB;
/// Far more than any result, and far less than a recording picked by mistake.
constexpr qint64 kLongestResult = 64 * kMiB;

} // namespace

TimingController::TimingController(TimingPanel* panel) : QObject(panel), m_panel(panel)
{
    connect(panel, &TimingPanel::runRequested, this, &TimingController::run);
    connect(panel, &TimingPanel::cancelRequested, this, &TimingController::cancel);
    connect(panel, &TimingPanel::openRequested, this, &TimingController::askToOpen);
    connect(panel, &TimingPanel::saveRequested, this, &TimingController::askToSave);
}

void TimingController::setInputs(std::shared_ptr<const Layout> layout, std::shared_ptr<const Stream> stream)
{
    if (m_running && (layout != m_layout || stream != m_stream)) {
        cancel();
        fail(tr("The benchmark stopped, because the stream is being decoded again."));
    }
    m_layout = std::move(layout);
    m_stream = std::move(stream);
    m_panel->setCanRun(m_layout && m_stream);
}

void TimingController::run(bool withSweeps)
{
    if (m_running || !m_layout || !m_stream)
        return;
    const BenchResult* shown = m_panel->result(Source::Local);
    m_beforeRun = shown != nullptr ? std::optional(*shown) : std::nullopt;

    m_running = true;
    const BenchProgress start{.backend = Backend::Dictionary};
    m_panel->setProgress(&start);

    m_worker.start([this, withSweeps, layout = m_layout, stream = m_stream](const Worker::Job& job) {
        BenchOptions options{.slowLimit = kSlowLimit, .sweepSizes = withSweeps, .sweepThreads = withSweeps};
        options.decode.stop = job.stop();
        std::size_t backendsShown = 0;
        options.onProgress = [&](const BenchProgress& progress, const BenchResult& soFar) {
            job.post([this, progress] { m_panel->setProgress(&progress); });
            // Drawing takes a core from what is being timed, so the charts change only when a backend is done.
            if (std::exchange(backendsShown, soFar.backends.size()) != soFar.backends.size())
                job.post([this, soFar] { m_panel->setResult(Source::Local, tr("This machine, so far"), soFar); });
        };
        std::optional<BenchResult> result;
        const Message failure = failureOf([&] { result = runBenchmark(layout, stream, options); });
        job.post([this, result, failure] { finish(result, translated(failure)); });
    });
}

void TimingController::finish(const std::optional<BenchResult>& result, const QString& error)
{
    m_running = false;
    m_panel->setProgress(nullptr);
    if (result || m_beforeRun)
        m_panel->setResult(Source::Local, tr("This machine"), result ? *result : *m_beforeRun);
    else
        m_panel->clearResult(Source::Local);
    if (!error.isEmpty())
        fail(error);
    emit finished(result.has_value());
}

bool TimingController::fail(const QString& why)
{
    m_panel->setError(why);
    emit failed(why);
    return false;
}

bool TimingController::open(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(tr("Cannot open %1: %2").arg(path, file.errorString()));
    try {
        m_panel->setResult(Source::Saved, QFileInfo(path).fileName(), benchFromJson(file.read(kLongestResult)));
    } catch (const Error& error) {
        return fail(tr("Cannot open %1: %2").arg(path, translated(error.message())));
    }
    m_panel->setError({});
    return true;
}

QByteArray TimingController::contents(const QString& suffix) const
{
    std::vector<const BenchResult*> results{m_panel->result(Source::Local), m_panel->result(Source::Saved)};
    std::erase(results, nullptr);
    if (results.empty())
        throw Error(Message(UNSPOOL_TEXT("TimingController", "There is no result to save yet.")));
    if (suffix == "json")
        return benchToJson(*results.front());
    if (suffix == "csv")
        return benchToCsv(results);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (suffix == "png")
        m_panel->picture().save(&buffer, "PNG");
    else if (suffix == "pdf")
        m_panel->writePdf(buffer);
    else
        throw Error(Message(UNSPOOL_TEXT("TimingController", "End the file's name with .json, .csv, .png or .pdf.")));
    return buffer.data();
}

bool TimingController::save(const QString& path)
{
    std::vector<std::string> inputs = m_layout ? m_layout->schema->files : std::vector<std::string>();
    if (m_stream)
        inputs.push_back(m_stream->path());
    if (const Provenance* provenance = m_stream ? m_stream->provenance() : nullptr)
        inputs.insert(inputs.end(), provenance->paths.begin(), provenance->paths.end());
    try {
        const QByteArray bytes = contents(QFileInfo(path).suffix().toLower());
        OutputFile output(QFile::encodeName(path).toStdString(), inputs);
        output.write(std::string_view(bytes.constData(), bytes.size()));
        output.commit();
    } catch (const Error& error) {
        return fail(translated(error.message()));
    }
    m_panel->setError({});
    return true;
}

void TimingController::askToOpen()
{
    const QString path = QFileDialog::getOpenFileName(m_panel, tr("Open a Benchmark Result"), {},
                                                      tr("Benchmark results (*.json);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void TimingController::askToSave()
{
    QFileDialog dialog(m_panel, tr("Save the Benchmark Result"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters({tr("JSON, to open here again (*.json)"), tr("CSV table (*.csv)"), tr("PNG picture (*.png)"),
                           tr("PDF document (*.pdf)")});
    dialog.setDefaultSuffix("json");
    dialog.selectFile("timing");
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(filter.section("*.", -1).chopped(1)); });
    if (dialog.exec() == QDialog::Accepted)
        save(dialog.selectedFiles().front());
}

} // namespace unspool
