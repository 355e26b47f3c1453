#pragma once

#include <QObject>

namespace unspool {

/// What any panel may ask for about a term, which is a text in the filter language. Any panel emits these.
class TermRequests : public QObject {
    Q_OBJECT

signals:
    void plotRequested(const QString& term);
    void statisticsRequested(const QString& term);
    void groupingRequested(const QString& key);
    /// To use it as the packets' time.
    void timeRequested(const QString& term);
};

} // namespace unspool
