#pragma once

#include "app/document/Document.h"
#include "app/window/MainWindow.h"
#include "widgets/model/Inspection.h"

#include <memory>

namespace unspool {

/// Owns the window and what it shows. Widgets take their texts when they are made, so for another language it makes a
/// new window, and hands it what the old one had open.
class WindowKeeper : public QObject {
public:
    /// See Document.
    explicit WindowKeeper(GpuStarter startGpu = {}) : m_startGpu(std::move(startGpu)) { makeWindow(); }

    // These are good until the event loop next runs.
    MainWindow& window() const { return m_owned->window; }
    Document& document() const { return m_owned->document; }
    Inspection& inspection() const { return m_owned->inspection; }

private:
    struct Owned {
        explicit Owned(const GpuStarter& startGpu) : document(startGpu) {}

        Document document;
        Inspection inspection;
        MainWindow window{document, inspection};
    };

    void makeWindow();
    void reopen();

    GpuStarter m_startGpu;
    std::unique_ptr<Owned> m_owned;
};

} // namespace unspool
