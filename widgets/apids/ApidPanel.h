#pragma once

#include "decoder/query/ApidReport.h"

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QStandardItemModel;

namespace unspool {

class ListView;

/// For CCSDS space packets: each APID's packets and sequence jumps, and the bytes that no container describes.
class ApidPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::ApidPanel)

public:
    explicit ApidPanel(QWidget* parent = nullptr);

    /// `packets` are those of the whole stream, which may have grown since the tallies were made.
    void setReport(const std::vector<ApidTally>& tallies, const std::optional<Occurrences>& unusedBytes, u64 packets);
    ListView& view() const { return *m_view; }
    QString summary() const;

private:
    QStandardItemModel* m_model;
    QLabel* m_summary;
    ListView* m_view;
};

} // namespace unspool
