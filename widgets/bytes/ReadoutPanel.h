#pragma once

#include "widgets/bytes/Readings.h"

#include <QWidget>

class QStandardItemModel;
class QToolButton;

namespace unspool {

class ListView;
struct Inspection;

/// The selected bytes as every number, time and text that they may be, in both byte orders.
class ReadoutPanel : public QWidget {
    Q_OBJECT

public:
    explicit ReadoutPanel(Inspection& inspection, QWidget* parent = nullptr);

    /// What its button and a double click do.
    void setAction(QAction* action);
    ListView& view() const { return *m_view; }

    /// Of the selection, also while the panel is closed.
    std::vector<Readout> readings() const;
    /// The position among them of the one that the user has picked, or 0.
    int picked() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refill();

    const Inspection& m_inspection;
    ListView* m_view;
    QStandardItemModel* m_model;
    QToolButton* m_button;
};

/// A reading's value on one line, cut where it is long.
QString shownValue(const Readout& reading);

} // namespace unspool
