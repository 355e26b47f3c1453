#pragma once

#include "app/document/Worker.h"
#include "decoder/base/Message.h"

namespace unspool {

/// Generates streams for the built-in schemas into the cache folder, where they are found again.
class SampleMaker : public QObject {
    Q_OBJECT

public:
    void make(const QString& schema, u64 bytes);
    void cancel();
    bool isBusy() const { return m_busy; }

signals:
    void made(const QString& stream);
    void failed(const unspool::Message& reason);

private:
    bool m_busy = false;
    Worker m_worker;
};

} // namespace unspool
