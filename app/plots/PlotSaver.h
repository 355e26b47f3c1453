#pragma once

#include <QCoreApplication>

namespace unspool {

class Document;
class PlotPanel;

/// Writes the plots to a file, as they are shown.
struct PlotSaver {
    Q_DECLARE_TR_FUNCTIONS(unspool::PlotController)

public:
    Document& document;
    PlotPanel& panel;
    QString caption;

    /// As PNG or PDF, by its suffix. Returns false, and says why, if it cannot.
    bool save(const QString& path) const;
    void ask() const;
};

} // namespace unspool
