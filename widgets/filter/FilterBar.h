#pragma once

#include "decoder/base/Units.h"

#include <QWidget>

#include <optional>

class QLabel;
class QProgressBar;
class QToolButton;

namespace unspool {

class TermEdit;

/// The line for the filter, and below it what came of it.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    enum class Tone : u8 { Plain, Error };

    explicit FilterBar(QWidget* parent = nullptr);

    TermEdit& edit() const { return *m_edit; }

    /// The second line goes away while there is nothing to say.
    void setMessage(const QString& text, Tone tone = Tone::Plain);
    QString message() const;
    /// A button after the message. It goes away with an empty title.
    void setOffer(const QString& title);
    /// From 0 to 1. Without it, the progress bar and its button go away.
    void setProgress(std::optional<double> share);

signals:
    void cancelRequested();
    void offerTaken();

protected:
    void changeEvent(QEvent* event) override;

private:
    void updateColor();

    TermEdit* m_edit;
    QWidget* m_outcome;
    QLabel* m_message;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QToolButton* m_offer;
    Tone m_tone = Tone::Plain;
};

} // namespace unspool
