import { wordsIn } from "../i18n/language";

export const useChipWords = wordsIn({
  en: {
    confirm: (label: string) => `Confirm ${label}`,
    origin: {
      stated: "From your words",
      inferred: "Inferred, and not yet confirmed",
      confirmed: "Inferred, and confirmed by you",
      profile: "From your profile",
      default: "Assumed, as you didn’t say",
      edited: "Set by you",
    },
    picture: { inferred: "From a picture, and not yet confirmed", confirmed: "From a picture, and confirmed by you" },
    suggested: "Suggested when the plan was reviewed",
    legend: "Dashed ones are inferred or assumed.",
    profileLegend: "Blue ones are from your profile.",
    toProfile: "Change your profile",
    unfold: (n: number) => `All ${n}`,
    toConfirm: (n: number) => `${n} inferred`,
    fold: "Fewer",
  },
  zh: {
    confirm: (label) => `确认${label}`,
    origin: {
      stated: "来自你的原话",
      inferred: "推测的，还没确认",
      confirmed: "推测的，你已确认",
      profile: "来自你的个人资料",
      default: "你没提到，先按默认",
      edited: "你设定的",
    },
    picture: { inferred: "来自图片，还没确认", confirmed: "来自图片，你已确认" },
    suggested: "复核行程时建议的",
    legend: "虚线框是推测或默认的。",
    profileLegend: "蓝色的来自你的个人资料。",
    toProfile: "修改个人资料",
    unfold: (n) => `全部${n}项`,
    toConfirm: (n) => `${n}项推测`,
    fold: "收起",
  },
});
