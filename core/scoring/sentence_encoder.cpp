#include "core/scoring/sentence_encoder.h"

#include "core/files.h"
#include "core/parallel.h"

#include <QDir>

#include <map>

using namespace Qt::StringLiterals;

namespace copydesk {
namespace {

/// One call of the encoder.
struct Batch {
    std::vector<models::TokenIds> sequences;
    std::vector<std::size_t> sentences; ///< Whose piece each sequence is.
    models::Rows<float> states;
};

/// Takes the longest piece that still fits each time. That leaves batches full, and of similar lengths.
std::vector<Batch> pack(std::vector<std::vector<models::TokenIds>> piecesBySentence, std::size_t capacity)
{
    std::multimap<std::size_t, std::pair<std::size_t, models::TokenIds>, std::greater<>> byLength;
    for (std::size_t sentence = 0; sentence < piecesBySentence.size(); ++sentence) {
        for (models::TokenIds &piece : piecesBySentence[sentence]) {
            const std::size_t length = piece.size();
            byLength.emplace(length, std::pair(sentence, std::move(piece)));
        }
    }
    std::vector<Batch> batches;
    while (!byLength.empty()) {
        Batch &batch = batches.emplace_back();
        std::size_t room = capacity;
        for (auto next = byLength.begin(); next != byLength.end(); next = byLength.lower_bound(room)) {
            room -= next->first;
            batch.sentences.push_back(next->second.first);
            batch.sequences.push_back(std::move(next->second.second));
            byLength.erase(next);
        }
    }
    return batches;
}

/// It takes the batch, and so frees it.
void absorbInto(std::vector<models::SentenceVector> &vectors, Batch &&spent)
{
    const Batch batch = std::move(spent);
    for (std::size_t row = 0; row < batch.sentences.size(); ++row)
        vectors[batch.sentences[row]].absorb(batch.states[row],
                                             static_cast<float>(batch.sequences[row].size()));
}

} // namespace

SentenceEncoder::SentenceEncoder(const EncoderSetup &setup)
    : m_wordPieces(QDir(setup.folder).filePath(u"vocab.txt"_s))
    , m_options{setup.folder.toStdString(), setup.layers, setup.device, setup.precision,
                calibrationSequences()}
    , m_cache(setup.remembered)
{
    try {
        m_encoder = models::Encoder::load(m_options);
    } catch (const models::OutOfDeviceMemory &) {
        fallBackToCpu();
    }
}

std::vector<models::SentenceVectorPtr> SentenceEncoder::encode(const QStringList &sentences)
{
    try {
        return recallOrEncode(sentences);
    } catch (const models::OutOfDeviceMemory &) {
        fallBackToCpu();
        return recallOrEncode(sentences);
    }
}

std::vector<models::SentenceVectorPtr> SentenceEncoder::recallOrEncode(const QStringList &sentences)
{
    QHash<QString, models::SentenceVectorPtr> found;
    QStringList missing;
    for (const QString &sentence : sentences) {
        if (found.contains(sentence))
            continue;
        const auto *const cached = m_cache.object(sentence);
        found.insert(sentence, cached != nullptr ? *cached : nullptr);
        if (cached == nullptr)
            missing += sentence;
    }

    std::vector<models::SentenceVectorPtr> vectors = encodeAfresh(missing);
    for (qsizetype index = 0; index < missing.size(); ++index) {
        found[missing[index]] = vectors[index];
        // Text without punctuation is one huge sentence, and each edit of it would keep another copy.
        constexpr qsizetype UnitsPerSlot = 2'000;
        m_cache.insert(missing[index], new models::SentenceVectorPtr(vectors[index]),
                       1 + missing[index].size() / UnitsPerSlot);
    }

    vectors.clear();
    for (const QString &sentence : sentences)
        vectors.push_back(found.value(sentence));
    return vectors;
}

QString SentenceEncoder::deviceName() const
{
    return u"%1 (%2)"_s.arg(m_options.device == models::Device::Cuda ? "GPU"_L1 : "CPU"_L1,
                            QLatin1StringView(m_encoder->numberFormat()));
}

/// Pieces are of fixed length, so that an edit late in a long sentence leaves its earlier pieces alone.
std::vector<models::TokenIds> SentenceEncoder::piecesOf(QStringView sentence) const
{
    constexpr std::ptrdiff_t Room = models::Encoder::MaxTokens - 2;
    const models::TokenIds ids = m_wordPieces.encode(sentence);
    std::vector<models::TokenIds> pieces;
    for (std::ptrdiff_t start = 0; start == 0 || start < std::ssize(ids); start += Room) {
        models::TokenIds &piece = pieces.emplace_back(1, m_wordPieces.openingId());
        piece.insert(piece.end(), ids.begin() + start, ids.begin() + std::min(start + Room, std::ssize(ids)));
        piece.push_back(m_wordPieces.closingId());
    }
    return pieces;
}

std::vector<models::TokenIds> SentenceEncoder::calibrationSequences() const
{
    constexpr std::ptrdiff_t Length = 24;
    std::vector<models::TokenIds> sequences;
    for (const QString &line :
         QString::fromUtf8(readFile(u":/calibration.txt"_s)).split(u'\n', Qt::SkipEmptyParts)) {
        if (line.startsWith(u'#'))
            continue;
        // Cut from the middle, so that the full stop and the closing token stay.
        models::TokenIds &ids = sequences.emplace_back(piecesOf(line).front());
        ids.erase(ids.begin() + Length - 2, ids.end() - 2);
    }
    return sequences;
}

std::vector<models::SentenceVectorPtr> SentenceEncoder::encodeAfresh(const QStringList &sentences)
{
    std::vector<std::vector<models::TokenIds>> pieces(sentences.size());
    forEachInParallel(pieces.size(), [&](std::size_t index) {
        pieces[index] = piecesOf(sentences[static_cast<qsizetype>(index)]);
    });
    std::vector<Batch> batches = pack(std::move(pieces), m_encoder->batchTokens());
    std::vector<models::SentenceVector> vectors(sentences.size());
    // In rounds, so that a long article's states are not all held beside its vectors.
    constexpr std::size_t Round = 64;
    for (std::size_t first = 0; first < batches.size(); first += Round) {
        const auto round = std::span(batches).subspan(first, std::min(Round, batches.size() - first));
        const auto run = [&](std::size_t index) {
            round[index].states = m_encoder->encode(round[index].sequences);
        };
        if (m_options.device == models::Device::Cpu) {
            forEachInParallel(round.size(), run);
        } else {
            for (std::size_t index = 0; index < round.size(); ++index)
                run(index);
        }
        for (Batch &batch : round)
            absorbInto(vectors, std::move(batch));
    }
    m_encodedCount += sentences.size();
    std::vector<models::SentenceVectorPtr> shared;
    shared.reserve(vectors.size());
    for (models::SentenceVector &vector : vectors)
        shared.push_back(std::make_shared<models::SentenceVector>(std::move(vector)));
    return shared;
}

void SentenceEncoder::fallBackToCpu()
{
    m_notice = u"The GPU ran out of memory, so Copydesk is scoring on the CPU."_s;
    m_options.device = models::Device::Cpu;
    m_cache.clear();
    m_encoder.reset();
    m_encoder = models::Encoder::load(m_options);
}

} // namespace copydesk
