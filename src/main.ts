import './ui/styles/index.css';
import { startApp } from './app/app';

startApp(document.getElementById('page') as HTMLElement, document.getElementById('stage') as HTMLElement);
