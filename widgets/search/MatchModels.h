#pragma once

#include "decoder/search/Distances.h"

#include <QAbstractTableModel>
#include <QCoreApplication>

#include <memory>

namespace unspool {

class PacketStore;
class PatternList;

/// Consecutive matches: all of them, or a page of too many.
class MatchModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::MatchModel)

public:
    enum Column { OffsetColumn, PacketColumn, DistanceColumn, PatternColumn, kColumnCount };

    explicit MatchModel(const PacketStore& store) : m_store(store) {}

    /// Empties the list. `firstNumber` matches come before its first.
    void restart(std::shared_ptr<const PatternList> patterns, u64 firstNumber);
    void append(std::span<const Match> matches);

    const std::vector<Match>& matches() const { return m_matches; }
    const std::shared_ptr<const PatternList>& patterns() const { return m_patterns; }
    u64 firstNumber() const { return m_firstNumber; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;

    const PacketStore& m_store;
    std::shared_ptr<const PatternList> m_patterns;
    std::vector<Match> m_matches;
    u64 m_firstNumber = 0;
};

/// The commonest distances between matches.
class DistanceModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(unspool::DistanceModel)

public:
    enum Column { DistanceColumn, CountColumn, ShareColumn, kColumnCount };

    /// `total` counts the rarer ones too.
    void setDistances(std::vector<Distance> distances, u64 total);
    const Distance& at(int row) const { return m_distances.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Distance> m_distances;
    u64 m_total = 0;
};

} // namespace unspool
