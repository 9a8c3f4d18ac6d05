import { registerItemModels } from "./models";
import { KnowledgeData, LanguageData, QualityData } from "./quality-knowledge-language";
import { StatusData } from "./status";

declare module "./models" {
  interface ItemModels {
    quality: QualityData;
    knowledge: KnowledgeData;
    language: LanguageData;
    status: StatusData;
  }
}

registerItemModels({ quality: QualityData, knowledge: KnowledgeData, language: LanguageData, status: StatusData });
