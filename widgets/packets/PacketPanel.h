#pragma once

#include <QCoreApplication>
#include <QWidget>

class QLabel;
class QToolButton;

namespace unspool {

class FilterBar;
class PacketView;
class StreamStrip;
struct Inspection;

/// The packet view with the strip beside it, the filter bar, and bars that say what is listed and selected.
class PacketPanel : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::PacketPanel)

public:
    explicit PacketPanel(Inspection& inspection, QWidget* parent = nullptr);

    PacketView& view() const { return *m_view; }
    FilterBar& filterBar() const { return *m_filterBar; }
    /// What the line below the list says about the selection.
    QString note() const;
    StreamStrip& strip() const { return *m_strip; }

private:
    void updateBar();
    void updateNote();

    Inspection& m_inspection;
    FilterBar* m_filterBar;
    PacketView* m_view;
    StreamStrip* m_strip;
    QWidget* m_bar;
    QLabel* m_barText;
    QWidget* m_note;
    QLabel* m_noteText;
    QToolButton* m_unhide;
};

} // namespace unspool
