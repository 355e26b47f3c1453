#pragma once

#include "decoder/bench/Benchmark.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace unspool {

struct ShownResult;

/// Answers "does the GPU help on my data?" from benchmark results: this machine's, and a saved one beside it.
class TimingPanel : public QWidget {
    Q_OBJECT

public:
    enum class Source : u8 { Local, Saved };

    explicit TimingPanel(QWidget* parent = nullptr);

    /// Whether there is a decoded stream to time.
    void setCanRun(bool canRun);
    /// Shows that a benchmark runs, or with null that none does.
    void setProgress(const BenchProgress* progress);
    /// Shows why something failed, until the next request or result.
    void setError(const QString& text);

    void setResult(Source source, const QString& title, BenchResult result);
    void clearResult(Source source);
    /// Null where there is none.
    const BenchResult* result(Source source) const;

    // The whole of every result, whatever the panel's size.
    QImage picture() const;
    void writePdf(QIODevice& device) const;

signals:
    void runRequested(bool withSweeps);
    void cancelRequested();
    void openRequested();
    void saveRequested();
    /// Two results need this width to stand side by side.
    void widthRequested(int width);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<QWidget> makePage(bool forPicture) const;
    std::unique_ptr<QWidget> laidOutPage() const;
    int widthForTwo() const;
    void arrange();
    void refresh();
    void updateControls();

    std::array<std::shared_ptr<ShownResult>, 2> m_shown; ///< By Source.
    bool m_canRun = false;
    bool m_running = false;
    QPushButton* m_run;
    QCheckBox* m_sweeps;
    QProgressBar* m_progress;
    QLabel* m_status;
    QPushButton* m_closeSaved;
    QPushButton* m_save;
    QLabel* m_error;
    QScrollArea* m_scroll;
};

} // namespace unspool
