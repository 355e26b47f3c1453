#pragma once

#include "widgets/carriers/ChannelModel.h"

#include <QWidget>

class QLabel;
class QToolButton;

namespace unspool {

class ListView;
struct Inspection;

/// Each channel with its units, bytes, rate and losses. A click filters by it; without a schema it goes to its bytes.
class ChannelPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::ChannelPanel)

public:
    explicit ChannelPanel(Inspection& inspection, QWidget* parent = nullptr);

    ListView& view() const { return *m_view; }

private:
    void followStore();
    void followFilter();
    void choose(int row);

    Inspection& m_inspection;
    std::weak_ptr<const Stream> m_shown;
    ChannelModel m_model;
    QLabel* m_summary;
    QToolButton* m_showAll;
    ListView* m_view;
};

} // namespace unspool
