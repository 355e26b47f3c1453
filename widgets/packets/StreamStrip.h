#pragma once

#include "widgets/model/Inspection.h"
#include "widgets/packets/StreamMap.h"
#include "widgets/packets/TimeMarks.h"

#include <QCoreApplication>
#include <QImage>
#include <QWidget>

namespace unspool {

struct Violations;

/// The whole file from top to bottom: kinds in a wide lane, gaps and problems in a narrow one, then any values out of
/// limits, and times.
class StreamStrip : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(unspool::StreamStrip)

public:
    explicit StreamStrip(Inspection& inspection, QWidget* parent = nullptr);

    void setMap(StreamMap map);
    const StreamMap& map() const { return m_map; }
    /// May be null.
    void setViolations(std::shared_ptr<const Violations> violations);
    void setTimes(std::vector<TimeMark> times);
    /// Those that have room along the strip, by their heights.
    std::map<int, QString> timeLabels() const;
    void setVisibleBytes(ByteOffset first, ByteOffset end);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    int lanesWidth() const;
    void fitWidth();
    bool goToViolationNear(int y);
    void drawViolations(QPainter& painter, int scale) const;
    u64 offsetAt(int y) const;
    int heightOf(ByteOffset offset) const;
    void goTo(const QPoint& position, Selection::Move move);
    bool goToTroubleNear(int y);
    void drawMap();
    void paintTimes(QPainter& painter) const;
    QString toolTipAt(int y) const;

    Inspection& m_inspection;
    StreamMap m_map;
    std::shared_ptr<const Violations> m_violations; ///< Null unless there are some.
    std::vector<TimeMark> m_times;
    QImage m_picture; ///< Null when it has to be drawn again.
    ByteOffset m_firstVisible{};
    ByteOffset m_endVisible{};
};

} // namespace unspool
