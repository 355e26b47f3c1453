#pragma once

#include <QCoreApplication>
#include <QTreeWidget>

#include <functional>

namespace unspool {

/// What a text box proposes, each with a line of help. It lies over the window as its child, so the keys stay with the
/// box.
class ProposalList : public QTreeWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::ProposalList)

public:
    ProposalList(QWidget& box, std::function<void(int row)> take);

    /// A row is a text, and perhaps its help. `word`, in the box's coordinates, is what the list stands under or over.
    void offer(const QList<QStringList>& rows, const QRect& word);
    QStringList texts() const;
    /// Returns whether the key was for the list.
    bool steer(const QKeyEvent& event);

private:
    QWidget& m_box;
    std::function<void(int row)> m_take;
};

} // namespace unspool
