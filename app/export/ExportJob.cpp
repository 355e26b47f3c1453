#include "app/export/ExportJob.h"

#include "app/document/Failure.h"

namespace unspool {

void ExportJob::start(const ExportSource& source, const ExportRequest& request, const DecodeOptions& options)
{
    m_running = true;
    m_worker.start([this, source, request, options = options](const Worker::Job& job) mutable {
        options.stop = job.stop();
        ExportResult result;
        const Message failure = failureOf([&] {
            Decoder decoder;
            result = runExport(decoder, source, request, options, [&](const ExportProgress& progress) {
                job.post([this, progress] { emit progressed(progress); });
            });
        });
        job.post([this, result, failure] {
            m_running = false;
            if (failure.empty())
                emit finished(result);
            else
                emit failed(failure);
        });
    });
}

} // namespace unspool
